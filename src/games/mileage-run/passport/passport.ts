import * as v from 'valibot';
import { defineSlot } from '../../../platform/storage/slot';
import { mapBefore } from '../maps/journey';
import { mapDatabase } from '../maps/mapDatabase';
import type { MapDefinition } from '../maps/mapDefinition';
import { FIRST_OUTFIT, OUTFITS, type Outfit } from './outfits';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const StampSchema = v.object({
  stars: v.pipe(Count, v.minValue(1), v.maxValue(3)),
  /** The first clear. */
  atMs: v.pipe(Count, v.maxValue(8.64e15)),
});

// Map and outfit ids are plain strings, so that a passport keeps what a later release put in it.
const PassportSchema = v.object({
  stamps: v.record(v.string(), StampSchema),
  skipped: v.array(v.string()),
  /** All mileage ever earned, by the browser that earned it. Totals only grow, so two copies merge without loss. */
  earned: v.record(v.string(), Count),
  /** This browser's name in `earned`. */
  purse: v.nullable(v.string()),
  /** The price paid for each outfit. */
  bought: v.record(v.string(), Count),
  wearing: v.nullable(v.string()),
});

export type Stamp = v.InferOutput<typeof StampSchema>;
export type Passport = v.InferOutput<typeof PassportSchema>;

export const BLANK_PASSPORT: Passport = {
  stamps: {},
  skipped: [],
  earned: {},
  purse: null,
  bought: {},
  wearing: null,
};

function mergeRecords<T>(
  mine: Record<string, T>,
  theirs: Record<string, T>,
  join: (a: T, b: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) merged.set(key, join(merged.get(key) ?? value, value));
  return Object.fromEntries(merged);
}

function joinStamps(a: Stamp, b: Stamp): Stamp {
  return { stars: Math.max(a.stars, b.stars), atMs: Math.min(a.atMs, b.atMs) };
}

export function mergePassports(mine: Passport, theirs: Passport): Passport {
  return {
    stamps: mergeRecords(mine.stamps, theirs.stamps, joinStamps),
    skipped: [...new Set([...mine.skipped, ...theirs.skipped])],
    earned: mergeRecords(mine.earned, theirs.earned, Math.max),
    purse: mine.purse,
    bought: mergeRecords(mine.bought, theirs.bought, Math.max),
    wearing: theirs.wearing ?? mine.wearing,
  };
}

export const passportSlot = defineSlot<Passport>({
  key: 'mileage-run',
  version: 1,
  schema: PassportSchema,
  fallback: BLANK_PASSPORT,
  merge: mergePassports,
});

function total(amounts: Record<string, number>): number {
  return Object.values(amounts).reduce((sum, amount) => sum + amount, 0);
}

/** Never below zero, which it could be if two copies spent the same mileage before they were merged. */
export function balanceOf({ earned, bought }: Passport): number {
  return Math.max(0, total(earned) - total(bought));
}

/** The map that must be cleared before this one opens, or null if it is open. */
export function lockedBy({ stamps, skipped }: Passport, map: MapDefinition): MapDefinition | null {
  const before = mapBefore(map);
  return !before || stamps[map.mapId] || stamps[before.mapId] || skipped.includes(before.mapId)
    ? null
    : before;
}

/** The furthest open map without a stamp, or else the first that lacks a star, or else the last. */
export function nextStop(passport: Passport): MapDefinition | undefined {
  const stars = (map: MapDefinition): number => passport.stamps[map.mapId]?.stars ?? 0;
  const open = mapDatabase.filter((map) => !lockedBy(passport, map));
  const wanted = open.filter((map) => !passport.skipped.includes(map.mapId));
  return wanted.findLast((map) => stars(map) === 0) ?? wanted.find((map) => stars(map) < 3) ?? open.at(-1);
}

export function withSkipped(passport: Passport, { mapId }: MapDefinition): Passport {
  return { ...passport, skipped: [...new Set([...passport.skipped, mapId])] };
}

export interface Trip {
  mapId: string;
  mileage: number;
  /** 0 for a run that did not clear. */
  stars: number;
  atMs: number;
}

/** `newPurse` names this browser if it has never earned anything. */
export function withTrip(
  passport: Passport,
  { mapId, mileage, stars, atMs }: Trip,
  newPurse: string,
): Passport {
  const purse = passport.purse ?? newPurse;
  return {
    ...passport,
    purse,
    earned: { ...passport.earned, [purse]: (passport.earned[purse] ?? 0) + mileage },
    stamps: mergeRecords(passport.stamps, stars > 0 ? { [mapId]: { stars, atMs } } : {}, joinStamps),
  };
}

export function owns({ bought }: Passport, outfit: Outfit): boolean {
  return outfit.price === 0 || outfit.id in bought;
}

/** Puts an outfit on, buying it first if need be. Without the mileage, nothing changes. */
export function withOutfit(passport: Passport, outfit: Outfit): Passport {
  if (owns(passport, outfit)) return { ...passport, wearing: outfit.id };
  if (balanceOf(passport) < outfit.price) return passport;
  return { ...passport, wearing: outfit.id, bought: { ...passport.bought, [outfit.id]: outfit.price } };
}

export function outfitOf(passport: Passport): Outfit {
  return OUTFITS.find((outfit) => outfit.id === passport.wearing && owns(passport, outfit)) ?? FIRST_OUTFIT;
}
