import { ZONES, type Item, type Zone } from '../../rules/run';
import { TUNING } from '../../rules/tuning';

/** The part of its fall in which a drifting item changes lanes: late enough to read its arrow, early enough to check. */
const DRIFT = { from: 0.28, to: 0.62 };

/** How high a frozen fruit bounces, as a share of the whole fall. */
const BOUNCE_HEIGHT = 0.45;

export interface ItemPlace {
  /** How many lanes to the right of its landing lane the item is drawn. */
  lanes: number;
  /** 0 at the top edge, 1 at the basket line. */
  depth: number;
  turnDegrees: number;
}

export function lanesFrom(zone: Zone, other: Zone): number {
  return ZONES.indexOf(other) - ZONES.indexOf(zone);
}

function eased(share: number): number {
  const clamped = Math.min(Math.max(share, 0), 1);
  return clamped * clamped * (3 - 2 * clamped);
}

/** Where an item is drawn in a step. The rules know only when and where it lands. */
export function placeOf(item: Item, step: number): ItemPlace {
  const { id, zone, driftsFrom, bouncedFrom, bouncesTo, speed, choice } = item;
  const progress = (step - item.bornStep) / item.fallSteps;
  if (bouncedFrom && progress < 1) {
    const side = lanesFrom(zone, bouncedFrom);
    const depth = 1 - 4 * BOUNCE_HEIGHT * progress * (1 - progress);
    return { lanes: side * (1 - eased(progress / 0.8)), depth, turnDegrees: side * 360 * (1 - progress) };
  }
  const drifted = eased((progress - DRIFT.from) / (DRIFT.to - DRIFT.from));
  const hasMarks = Boolean(driftsFrom ?? bouncedFrom ?? bouncesTo ?? speed ?? choice);
  // Arrows, parachutes and numbers must stay upright. Cherries and a fever's fruit are too many to turn with no GPU.
  const upright = hasMarks || item.kind === 'cherry' || item.golden;
  return {
    lanes: driftsFrom ? lanesFrom(zone, driftsFrom) * (1 - drifted) : 0,
    depth: progress,
    turnDegrees: upright ? 0 : (progress - 0.7) * (id % 2 ? 36 : -36),
  };
}

/** In CSS pixels. */
export interface FieldSize {
  width: number;
  height: number;
  item: number;
}

/**
 * From hidden above to hidden below, an item travels the field's height plus its own. See Field.module.css.
 * It moves by whole screen pixels: with no GPU, a picture that lies between pixels takes several times as long to draw.
 */
export function transformOf(place: ItemPlace, size: FieldSize, pixelRatio: number): string {
  const snap = (pixels: number): number => Math.round(pixels * pixelRatio) / pixelRatio;
  const x = snap((place.lanes * size.width) / ZONES.length);
  const y = snap((place.depth * (size.height + size.item)) / TUNING.exitProgress);
  return `translate(${x}px, ${y}px) rotate(${place.turnDegrees}deg)`;
}
