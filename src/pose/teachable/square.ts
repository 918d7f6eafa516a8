import type { Random } from '../../core/random';
import type { Pixels } from '../recogniser';
import { openCanvas, resize } from '../camera/pixels';
import { POSENET } from './spec';

const SIDE = POSENET.inputResolution;

/** Moves and zooms the crop, in shares of its side. */
export interface Nudge {
  x: number;
  y: number;
  zoom: number;
}

const NO_NUDGE: Nudge = { x: 0, y: 0, zoom: 0 };

/** Examples are each cropped a little differently, so that the model survives the player shifting in the chair. */
export function randomNudge(random: Random): Nudge {
  const within = (limit: number): number => (random.next() * 2 - 1) * limit;
  return { x: within(0.1), y: within(0.08), zoom: within(0.1) };
}

export type CropSquare = (picture: Pixels, mirrored: boolean, nudge?: Nudge) => ImageData;

/** Cuts out what Teachable Machine's webcam shows: the largest square in the middle of the picture. */
export function createSquareCropper(): CropSquare {
  const [whole, context] = [openCanvas(1, 1), openCanvas(SIDE, SIDE)];
  context.fillStyle = 'gray';
  return (picture, mirrored, { x, y, zoom } = NO_NUDGE) => {
    resize(whole.canvas, picture);
    whole.putImageData(new ImageData(picture.data, picture.width, picture.height), 0, 0);
    const scale = (SIDE / Math.min(picture.width, picture.height)) * (1 + zoom);
    context.resetTransform();
    context.fillRect(0, 0, SIDE, SIDE);
    context.setTransform(mirrored ? -scale : scale, 0, 0, scale, SIDE * (0.5 + x), SIDE * (0.5 + y));
    context.drawImage(whole.canvas, -picture.width / 2, -picture.height / 2);
    return context.getImageData(0, 0, SIDE, SIDE);
  };
}
