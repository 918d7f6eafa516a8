import { expect, test } from 'vitest';
import { mapDatabase } from '../../../src/games/mileage-run/maps/mapDatabase';
import { FIRST_OUTFIT, OUTFITS } from '../../../src/games/mileage-run/passport/outfits';
import {
  balanceOf,
  BLANK_PASSPORT,
  lockedBy,
  mergePassports,
  nextStop,
  outfitOf,
  passportSlot,
  withOutfit,
  withSkipped,
  withTrip,
  type Passport,
} from '../../../src/games/mileage-run/passport/passport';

const [tutorial, japan, china] = mapDatabase;
const [, pilot] = OUTFITS;

const trip = (passport: Passport, mapId: string, stars: number, mileage = 0, purse = 'here') =>
  withTrip(passport, { mapId, stars, mileage, atMs: 1000 * stars }, purse);
const openMaps = (passport: Passport) => mapDatabase.filter((map) => !lockedBy(passport, map));

test('only the tutorial is open at first, and a clear or a skip opens the next map', () => {
  expect(openMaps(BLANK_PASSPORT)).toEqual([tutorial]);
  const skipped = withSkipped(BLANK_PASSPORT, tutorial);
  expect([openMaps(skipped), skipped.stamps]).toEqual([[tutorial, japan], {}]);
  expect(openMaps(trip(skipped, 'japan', 1))).toEqual([tutorial, japan, china]);
});

test('a lost run pays its mileage but stamps and opens nothing', () => {
  const passport = trip(BLANK_PASSPORT, 'tutorial-incheon', 0, 120);
  expect([balanceOf(passport), passport.stamps, openMaps(passport)]).toEqual([120, {}, [tutorial]]);
});

test('a worse run takes no star away', () => {
  expect(trip(trip(BLANK_PASSPORT, 'japan', 3), 'japan', 1).stamps.japan.stars).toBe(3);
});

test('the next stop is the new map, and after the last the first that lacks a star', () => {
  expect(nextStop(withSkipped(BLANK_PASSPORT, tutorial))).toBe(japan);
  const all = mapDatabase.reduce(
    (passport, map) => trip(passport, map.mapId, map === china ? 2 : 3),
    BLANK_PASSPORT,
  );
  expect(nextStop(all)).toBe(china);
});

test('an outfit is paid for once, and not at all without the mileage', () => {
  expect(OUTFITS.filter(({ price }) => price > 0).length).toBeGreaterThanOrEqual(3);
  const poor = trip(BLANK_PASSPORT, 'japan', 1, pilot.price - 1);
  expect(withOutfit(poor, pilot)).toBe(poor);
  const changed = [pilot, FIRST_OUTFIT, pilot].reduce(withOutfit, trip(poor, 'japan', 1, 51));
  expect([outfitOf(changed), balanceOf(changed)]).toEqual([pilot, 50]);
});

test('merging adds what two browsers earned, and merging again adds nothing', () => {
  const home = withOutfit(trip(BLANK_PASSPORT, 'japan', 3, 1500, 'home'), pilot);
  const school = trip(trip(BLANK_PASSPORT, 'japan', 1, 200, 'school'), 'china', 2);
  const merged = mergePassports(school, home);
  expect(merged).toMatchObject({
    stamps: { japan: { stars: 3, atMs: 1000 }, china: { stars: 2 } },
    wearing: 'pilot',
  });
  expect(balanceOf(merged)).toBe(700);
  expect(mergePassports(merged, home)).toEqual(merged);
  expect(balanceOf(mergePassports(trip(merged, 'china', 1, 10), trip(home, 'japan', 1, 5)))).toBe(715);
});

test('importing an old export does not refund an outfit', () => {
  const before = trip(BLANK_PASSPORT, 'japan', 1, 1200);
  expect(balanceOf(mergePassports(withOutfit(before, pilot), before))).toBe(200);
});

test('version 1 opens, with maps and outfits of a later release; damaged data is refused', async () => {
  const data = {
    stamps: { mars: { stars: 2, atMs: 5 } },
    skipped: ['tutorial-incheon'],
    earned: { a: 900 },
    purse: 'a',
    bought: { robot: 400 },
    wearing: 'robot',
  };
  expect((await passportSlot.prepareImport({ version: 1, data })).ok).toBe(true);
  expect([outfitOf(data), balanceOf(data)]).toEqual([FIRST_OUTFIT, 500]);
  expect((await passportSlot.prepareImport({ version: 1, data: { ...data, earned: { a: -1 } } })).ok).toBe(
    false,
  );
});
