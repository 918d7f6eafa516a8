import type { Artwork } from './artwork';
import { fitArtwork, type Bitmap } from './bitmaps';
import type { Quality } from './quality';
import { viewOf, type View } from './view';

/** All that decides the size of the canvas and of the bitmaps drawn on it. */
export interface Screen {
  cssWidth: number;
  cssHeight: number;
  pixelRatio: number;
  quality: Quality;
  /** One for each country. */
  artwork: readonly Artwork<HTMLImageElement>[];
}

export interface ScreenFit {
  screen: Screen;
  view: View;
  /** Rasterises a country's pictures the first time that they are asked for. */
  artOf(leg: number): Artwork<Bitmap>;
}

export function fitScreen(screen: Screen): ScreenFit {
  const { cssWidth, cssHeight, pixelRatio, quality, artwork } = screen;
  const view = viewOf(cssWidth, cssHeight, pixelRatio * quality.resolution);
  const fitted: Artwork<Bitmap>[] = [];
  function artOf(leg: number): Artwork<Bitmap> {
    const country = leg % artwork.length;
    const vectors = artwork[country];
    if (!vectors) throw new RangeError(`There are no pictures for leg ${leg}.`);
    return (fitted[country] ??= fitArtwork(vectors, view, quality.parallax));
  }
  return { screen, view, artOf };
}
