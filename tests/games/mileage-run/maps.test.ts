import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { america } from '../../../src/games/mileage-run/maps/definitions/america';
import { china } from '../../../src/games/mileage-run/maps/definitions/china';
import { japan } from '../../../src/games/mileage-run/maps/definitions/japan';
import { tutorialIncheon } from '../../../src/games/mileage-run/maps/definitions/tutorialIncheon';
import { mapDatabase } from '../../../src/games/mileage-run/maps/mapDatabase';
import type { Track } from '../../../src/games/mileage-run/rules/course';
import { emptyWorld, spawn, wholeWorld } from '../../../src/games/mileage-run/rules/spawner';
import { COURSE } from '../../../src/games/mileage-run/rules/tuning';

const GAME = new URL('../../../src/games/mileage-run/', import.meta.url);
const SEEDS = Array.from({ length: COURSE.layouts }, (_, seed) => seed);

const read = (path: string) => readFileSync(new URL(path, GAME), 'utf8');
const sizeOf = (path: string) =>
  read(`art/${path}`)
    .match(/width="(\d+)" height="(\d+)"/)!
    .slice(1)
    .join('×');
const moves = (track: Track) =>
  wholeWorld(track, 0)
    .hazards.map(({ kind }) => (kind === 'overhead' ? 's' : 'j'))
    .join('');

/** Seconds from each hazard to the next. */
function spacings(track: Track) {
  const { hazards } = wholeWorld(track, 0);
  return hazards
    .slice(1)
    .map(({ from }, index) => (from - hazards[index].from) / track.courseProfile.metresPerSecond);
}

test('the journey starts Incheon, Japan, China, America, and no id is used twice', () => {
  const ids = mapDatabase.map(({ mapId }) => mapId);
  expect(ids.slice(0, 4)).toEqual(['tutorial-incheon', 'japan', 'china', 'america']);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(mapDatabase)('$mapId', (map) => {
  const speed = map.courseProfile.metresPerSecond;

  test('takes 45 to 90 s', () => {
    expect(map.targetDistance / speed).toBeGreaterThanOrEqual(45);
    expect(Math.max(map.targetDistance / speed, map.timeLimit)).toBeLessThanOrEqual(90);
  });

  test.each(SEEDS)(
    'layout %i is clear for 3 s, and its gate has a platform with nothing on or behind it',
    (seed) => {
      const { hazards, pickups, landing } = wholeWorld(map, seed);
      expect(hazards[0].from / speed).toBeGreaterThan(3);
      expect(landing).toEqual({ from: map.targetDistance - 6, to: map.targetDistance + 6 });
      expect(Math.max(...hazards.map(({ to }) => to), ...pickups.map(({ x }) => x))).toBeLessThan(
        landing!.from,
      );
    },
  );

  test('has all its pictures, each at the size of its kind', () => {
    expect([map.backgroundResourcePath, map.finishGateStyle, map.platformSkin].map(sizeOf)).toEqual([
      '1920×900',
      '800×720',
      '400×400',
    ]);
    for (const path of map.obstacleArt.low) expect(sizeOf(path)).toBe('120×140');
    for (const path of map.obstacleArt.overhead) expect(sizeOf(path)).toBe('160×400');
    expect(read(`art/${map.backgroundResourcePath}`).match(/data-depth/g)?.length).toBeGreaterThan(1);
  });
});

test('the four places share no picture', () => {
  const pictures = mapDatabase
    .slice(0, 4)
    .flatMap((map) => [
      map.backgroundResourcePath,
      map.finishGateStyle,
      map.platformSkin,
      ...Object.values(map.obstacleArt).flat(),
    ]);
  expect(new Set(pictures.map((path) => read(`art/${path}`))).size).toBe(pictures.length);
});

test('no rule knows a map by name', () => {
  const rules = readdirSync(new URL('rules', GAME)).map((file) => read(`rules/${file}`));
  expect(rules.join()).not.toMatch(/incheon|japan|china|america|mapId/i);
});

test('lessons and forced hits are in the tutorial alone', () => {
  const teaches = (track: Track) => {
    const { lessons, hazards } = wholeWorld(track, 0);
    return lessons.length > 0 || hazards.some(({ forced }) => forced);
  };
  expect(mapDatabase.filter(teaches)).toEqual([tutorialIncheon]);
});

test('Japan takes jumps and slides strictly in turn, never in a hurry', () => {
  expect(moves(japan)).toMatch(/^(js)+j?$/);
  expect(Math.min(...spacings(japan))).toBeGreaterThan(1.5);
});

test('China varies its spacing more than Japan, pairs moves both ways, and forks its coins', () => {
  const variation = (track: Track) => Math.max(...spacings(track)) / Math.min(...spacings(track));
  const quickPairs = spacings(china).flatMap((seconds, index) =>
    seconds < 1.3 ? moves(china).slice(index, index + 2) : [],
  );
  expect(variation(china)).toBeGreaterThan(variation(japan));
  expect(quickPairs).toEqual(expect.arrayContaining(['js', 'sj']));
  expect(wholeWorld(china, 0).pickups.some(({ spare }) => spare)).toBe(true);
});

test('America is the fastest, longest and busiest, and its last 4 s are empty', () => {
  const busyness = (track: Track) =>
    spacings(track).length / spacings(track).reduce((sum, seconds) => sum + seconds);
  for (const other of [japan, china]) {
    expect(america.courseProfile.metresPerSecond).toBeGreaterThan(other.courseProfile.metresPerSecond);
    expect(america.targetDistance).toBeGreaterThan(other.targetDistance);
    expect(busyness(america)).toBeGreaterThan(busyness(other));
  }
  const lastHazard = wholeWorld(america, 0).hazards.at(-1)!;
  expect((america.targetDistance - lastHazard.to) / america.courseProfile.metresPerSecond).toBeGreaterThan(4);
});

describe('the spawner', () => {
  test('a seed picks one of the proved layouts, and they differ', () => {
    const layout = (seed: number) => JSON.stringify(wholeWorld(japan, seed).hazards);
    expect(new Set(SEEDS.map(layout)).size).toBe(COURSE.layouts);
    expect(SEEDS.map(layout)).toContain(layout(3_141_592_653));
  });

  test('a course ten times as long keeps no more things alive', () => {
    function mostAlive(track: Track) {
      let [world, most] = [emptyWorld(track, 0), 0];
      for (let x = 0; x < track.targetDistance; x++) {
        world = spawn(world, track, x);
        most = Math.max(most, world.hazards.length + world.pickups.length);
      }
      return most;
    }
    const short = mostAlive(america);
    // Drift can bring one more coin into range on some lap.
    expect(mostAlive({ ...america, targetDistance: america.targetDistance * 10 })).toBeLessThanOrEqual(
      short + 1,
    );
    expect(short).toBeLessThan(50);
  });

  test('a step with no length is refused by name rather than looping for ever', () => {
    const loopSteps = [{ name: 'oops', lengthMetres: 0, pieces: [] }];
    expect(() => wholeWorld({ ...japan, courseProfile: { ...japan.courseProfile, loopSteps } }, 0)).toThrow(
      /"oops"/,
    );
  });
});
