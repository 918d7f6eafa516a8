import type { PicturePath } from '../maps/mapDefinition';

const URLS = import.meta.glob<string>('../art/**/*.svg', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export function pictureUrl(path: PicturePath): string {
  const url = URLS[`../art/${path}`];
  if (!url) throw new Error(`There is no picture "${path}" in src/games/mileage-run/art.`);
  return url;
}
