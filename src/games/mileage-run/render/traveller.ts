import type { Outfit, OutfitPath } from '../passport/outfits';
import type { Context2D } from './bitmaps';
import { COLOR } from './palette';
import type { Limb, Stance } from './stance';

// In hundredths of a metre, with y down.
const OUTLINE = 5.5;
const LEG = { length: 21, width: 17 };
const ARM = { length: 19, width: 13 };
const SHOULDER_Y = -40;
const HEAD_Y = -88;

const HEAD = 'M-42 0a42 40 0 1 0 84 0a42 40 0 1 0-84 0';
const HAIR = 'M41-10A42 40 0 1 0-34 24Q-16 22-14-6-2-4 6-18q14 12 35 8Z';
const CHEEK = 'M-6 17a8 6 0 1 0 16 0a8 6 0 1 0-16 0';
const TORSO = 'M-21-2q-4-50 21-50t21 50Q0 10-21-2Z';
const PACK = 'M-18-52h-14q-16 2-16 20v18q0 10 12 10h18Z';
const SHOE = 'M-9-6h14q14 2 14 13H-9Z';
const COLLAR = 'M-20-54h40q4 14-20 14t-20-14Z';

const EYES = 'M10 0v6M30 0v6';
const FACES: Record<Stance['face'], { eyes: string; eyeWidth: number; mouth: string; open: boolean }> = {
  smile: { eyes: EYES, eyeWidth: 8, mouth: 'M15 19q7 7 13-1', open: false },
  cheer: { eyes: EYES, eyeWidth: 8, mouth: 'M14 17h15q0 12-8 12t-7-12Z', open: true },
  ouch: { eyes: 'M5-3l9 6-9 5M35-3l-9 6 9 5', eyeWidth: 4.5, mouth: 'M14 25q7-8 14 0', open: false },
};

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

function shape(ctx: Context2D, { path, fill }: OutfitPath): void {
  ctx.fillStyle = fill;
  ctx.fill(pathOf(path));
  ctx.stroke(pathOf(path));
}

/** An outlined tube from (0, `y`). Returns where it ends. */
function limb(
  ctx: Context2D,
  y: number,
  [upper, lower]: Limb,
  size: typeof LEG,
  color: string,
): [number, number] {
  const [jointX, jointY] = [Math.sin(upper) * size.length, y + Math.cos(upper) * size.length];
  const end: [number, number] = [
    jointX + Math.sin(lower) * size.length,
    jointY + Math.cos(lower) * size.length,
  ];
  ctx.beginPath();
  ctx.moveTo(0, y);
  ctx.lineTo(jointX, jointY);
  ctx.lineTo(...end);
  ctx.lineWidth = size.width + OUTLINE * 1.6;
  ctx.stroke();
  ctx.lineWidth = size.width - OUTLINE * 0.4;
  ctx.strokeStyle = color;
  ctx.stroke();
  ctx.lineWidth = OUTLINE;
  ctx.strokeStyle = COLOR.ink;
  return end;
}

function leg(ctx: Context2D, angles: Limb, outfit: Outfit): void {
  const foot = limb(ctx, 0, angles, LEG, outfit.legs);
  ctx.save();
  ctx.translate(...foot);
  ctx.rotate(-angles[1]);
  shape(ctx, { path: SHOE, fill: outfit.shoes });
  ctx.restore();
}

function arm(ctx: Context2D, angles: Limb, outfit: Outfit): void {
  const hand = limb(ctx, SHOULDER_Y, angles, ARM, outfit.sleeves);
  ctx.beginPath();
  ctx.arc(...hand, 8.5, 0, 2 * Math.PI);
  ctx.fillStyle = COLOR.skin;
  ctx.fill();
  ctx.stroke();
}

function head(ctx: Context2D, { nod, face }: Stance, outfit: Outfit): void {
  const { eyes, eyeWidth, mouth, open } = FACES[face];
  ctx.save();
  ctx.translate(2, HEAD_Y);
  ctx.rotate(nod);
  for (const part of outfit.hood) shape(ctx, part);
  shape(ctx, { path: HEAD, fill: COLOR.skin });
  shape(ctx, { path: HAIR, fill: COLOR.hair });
  ctx.fillStyle = COLOR.blush;
  ctx.fill(pathOf(CHEEK));
  ctx.lineWidth = eyeWidth;
  ctx.stroke(pathOf(eyes));
  ctx.lineWidth = 4;
  if (open) shape(ctx, { path: mouth, fill: COLOR.tomatoDeep });
  else ctx.stroke(pathOf(mouth));
  ctx.lineWidth = OUTLINE;
  for (const part of outfit.hat) shape(ctx, part);
  ctx.restore();
}

/** Draws with the feet's place on the ground at the origin, at 100 units to the metre. */
export function drawTraveller(ctx: Context2D, stance: Stance, outfit: Outfit): void {
  ctx.save();
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.lineWidth = OUTLINE;
  ctx.strokeStyle = COLOR.ink;
  ctx.translate(stance.hipX, -stance.hipHeight);
  ctx.rotate(stance.lean);
  arm(ctx, stance.arms[0], outfit);
  leg(ctx, stance.legs[0], outfit);
  shape(ctx, { path: PACK, fill: outfit.pack });
  leg(ctx, stance.legs[1], outfit);
  shape(ctx, { path: TORSO, fill: outfit.top });
  shape(ctx, { path: COLLAR, fill: outfit.scarf });
  head(ctx, stance, outfit);
  arm(ctx, stance.arms[1], outfit);
  ctx.restore();
}
