import coinUrl from '../../../features/wallet/coin.svg?url&no-inline';
import type { MapDefinition, PicturePath } from '../maps/mapDefinition';
import { ITEM_KINDS, type ObstacleKind } from '../rules/course';
import type { Pickup } from '../rules/state';
import { pictureUrl } from './pictures';
import { BACKDROP } from './view';

export interface Layer<Picture> {
  picture: Picture;
  /** Its speed as a share of the ground's. */
  depth: number;
  /** Nothing is drawn above this line of the picture, so nothing is copied from there. */
  top: number;
}

/** Every picture of a map: as vectors when loaded, as bitmaps once fitted to a screen. */
export interface Artwork<Picture> {
  layers: readonly Layer<Picture>[];
  platform: Picture;
  gate: Picture;
  obstacles: Record<ObstacleKind, readonly Picture[]>;
  pickups: ReadonlyMap<Pickup['kind'], Picture>;
}

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

function load(path: PicturePath): Promise<HTMLImageElement> {
  return loadImage(pictureUrl(path));
}

/** One SVG for each group with a `data-depth`. What crosses a side edge comes back in at the other. */
export function splitLayers(svg: string): Layer<string>[] {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const groups = [...root.children].filter((child) => child.hasAttribute('data-depth'));
  if (groups.length === 0) throw new Error('A background needs a top-level group with a data-depth.');
  for (const group of groups) group.remove();
  const frame = new XMLSerializer().serializeToString(root).replace(/\/>$/, '></svg>');
  const copies = [-1, 1].map((side) => `<use href="#wrapped" x="${side * BACKDROP.width}"/>`).join('');
  return groups.map((group) => {
    const content = new XMLSerializer().serializeToString(group);
    return {
      picture: frame.replace(/<\/svg>$/, () => `${copies}<g id="wrapped">${content}</g></svg>`),
      depth: Number(group.getAttribute('data-depth')),
      top: Number(group.getAttribute('data-top')),
    };
  });
}

async function loadLayers(path: PicturePath): Promise<Layer<HTMLImageElement>[]> {
  const response = await fetch(pictureUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return Promise.all(
    splitLayers(await response.text()).map(async (layer) => ({
      ...layer,
      picture: await loadImage(`data:image/svg+xml,${encodeURIComponent(layer.picture)}`),
    })),
  );
}

export async function loadArtwork(map: MapDefinition): Promise<Artwork<HTMLImageElement>> {
  const [layers, platform, gate, low, overhead, coin, items] = await Promise.all([
    loadLayers(map.backgroundResourcePath),
    load(map.platformSkin),
    load(map.finishGateStyle),
    Promise.all(map.obstacleArt.low.map(load)),
    Promise.all(map.obstacleArt.overhead.map(load)),
    loadImage(coinUrl),
    Promise.all(ITEM_KINDS.map(async (kind) => [kind, await load(`pickups/${kind}.svg`)] as const)),
  ]);
  return {
    layers,
    platform,
    gate,
    obstacles: { low, overhead },
    pickups: new Map([['coin', coin], ...items]),
  };
}
