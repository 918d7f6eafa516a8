import { joinBounds, mainColor, packPixel, type PixelBounds, type Point, type Raster } from './raster';

/** The cells of one colour that touch each other, and a rim of one cell around them. */
export interface Region {
  color: number;
  /** The raster whose cells these are. */
  grid: Raster;
  cells: Uint8Array;
  box: PixelBounds;
}

const RIM = 1;
const INSIDE = 2;

/** Finds the region around a logical point, a row's run at a time. */
export function findRegion(grid: Raster, at: Point): Region {
  const { width, height, pixels, scale } = grid;
  const start =
    Math.min(Math.floor(at.y * scale), height - 1) * width + Math.min(Math.floor(at.x * scale), width - 1);
  const color = mainColor(pixels[start] ?? 0);
  const cells = new Uint8Array(pixels.length);
  const solid = packPixel(color, color, 0);
  const isOpen = (cell: number): boolean =>
    cells[cell] !== INSIDE && (pixels[cell] === solid || mainColor(pixels[cell] ?? 0) === color);
  const seeds = [start];
  let box: PixelBounds = { left: width, top: height, right: 0, bottom: 0 };

  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isOpen(seed)) continue;
    const y = Math.floor(seed / width);
    const row = y * width;
    let first = seed - row;
    let end = first + 1;
    while (first > 0 && isOpen(row + first - 1)) first--;
    while (end < width && isOpen(row + end)) end++;
    cells.fill(INSIDE, row + first, row + end);

    const rim = {
      left: Math.max(first - 1, 0),
      top: Math.max(y - 1, 0),
      right: Math.min(end + 1, width),
      bottom: Math.min(y + 2, height),
    };
    box = joinBounds(box, rim);
    for (let near = rim.top * width; near < rim.bottom * width; near += width) {
      let inRun = false;
      for (let x = rim.left; x < rim.right; x++) {
        const open = x >= first && x < end && isOpen(near + x);
        if (open && !inRun) seeds.push(near + x);
        inRun = open;
        if (cells[near + x] === 0) cells[near + x] = RIM;
      }
    }
  }
  return { color, grid, cells, box };
}

/** Recolours a region on a raster of any scale. On the rim, it recolours the background under a stroke's soft edge. */
export function paintRegion(raster: Raster, region: Region, color: number): PixelBounds {
  const { pixels } = raster;
  const { cells, grid, color: old } = region;
  const zoom = raster.scale / grid.scale;
  const box = {
    left: Math.floor(region.box.left * zoom),
    top: Math.floor(region.box.top * zoom),
    right: Math.ceil(region.box.right * zoom),
    bottom: Math.ceil(region.box.bottom * zoom),
  };
  const [oldSolid, newSolid] = [packPixel(old, old, 0), packPixel(color, color, 0)];
  const columns = Int32Array.from({ length: raster.width }, (_, x) => Math.floor((x + 0.5) / zoom));

  for (let y = box.top; y < box.bottom; y++) {
    const row = y * raster.width;
    const gridRow = Math.floor((y + 0.5) / zoom) * grid.width;
    for (let x = box.left; x < box.right; x++) {
      if (cells[gridRow + (columns[x] ?? 0)] === 0) continue;
      const pixel = pixels[row + x] ?? 0;
      if (pixel === oldSolid) {
        pixels[row + x] = newSolid;
        continue;
      }
      const upper = pixel >> 16;
      const lower = (pixel >> 8) & 0xff;
      pixels[row + x] = packPixel(upper === old ? color : upper, lower === old ? color : lower, pixel & 0xff);
    }
  }
  return box;
}
