import type { Span, World } from '../rules/state';
import type { Artwork } from './artwork';
import type { Bitmap } from './bitmaps';
import { firstTileX, screenX, type Surface } from './surface';

/** Past a border, one country's scenery fades into the next over this distance. */
const FADE_METRES = 5;

interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The parts of the screen that no platform will cover: all above the ground, and the gaps in it. */
function uncoveredAreas(surface: Surface, { hazards, landing }: World): Area[] {
  const { width, height, groundY } = surface.view;
  const holes: Span[] = hazards.filter(({ kind }) => kind === 'gap');
  if (landing) holes.push({ from: landing.to, to: Infinity });
  const below = holes.map(({ from, to }) => ({
    left: Math.max(0, screenX(surface, from)),
    right: Math.min(width, screenX(surface, to)),
    top: groundY,
    bottom: height,
  }));
  return [{ left: 0, right: width, top: 0, bottom: groundY }, ...below];
}

function drawLayers(
  { brush, view }: Surface,
  art: Artwork<Bitmap>,
  areas: Area[],
  cameraMetres: number,
): void {
  for (const { picture, depth, top } of art.layers) {
    const scrolled = cameraMetres * view.pixelsPerMetre * depth + (picture.width - view.width) / 2;
    for (let tileX = firstTileX(scrolled, picture.width); tileX < view.width; tileX += picture.width) {
      for (const area of areas) {
        const [x, y] = [Math.max(area.left, tileX), Math.max(area.top, top)];
        const [width, height] = [Math.min(area.right, tileX + picture.width) - x, area.bottom - y];
        if (width > 0 && height > 0)
          brush.drawImage(picture, x - tileX, y - top, width, height, x, y, width, height);
      }
    }
  }
}

/** `cameraMetres` is zero at the start line, where the middle of each layer is in the middle of the screen. */
export function drawBackdrop(surface: Surface, world: World, cameraMetres: number): void {
  const { brush, artAt } = surface;
  const areas = uncoveredAreas(surface, world);
  const faded = world.border ? (cameraMetres - world.border.x) / FADE_METRES : 1;
  if (faded > 0 && faded < 1) {
    drawLayers(surface, artAt(cameraMetres - FADE_METRES), areas, cameraMetres);
    brush.globalAlpha = faded;
  }
  drawLayers(surface, artAt(cameraMetres), areas, cameraMetres);
  brush.globalAlpha = 1;
}
