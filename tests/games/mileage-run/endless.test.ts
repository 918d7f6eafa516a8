import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aroundTheWorld } from '../../../src/games/mileage-run/maps/aroundTheWorld';
import { countryOf, STOPS } from '../../../src/games/mileage-run/maps/route';
import { courseSpeedAt, legOf, shuffledSteps } from '../../../src/games/mileage-run/rules/legs';
import { resultOf } from '../../../src/games/mileage-run/rules/result';
import { NO_INPUT, type Run } from '../../../src/games/mileage-run/rules/state';
import { drive, JUMP, SLIDE, STAY_UP } from './testTrack';

const course = aroundTheWorld.courseProfile.endless!;
const names = (steps: readonly { name: string }[]) => steps.map(({ name }) => name);

/** Hearts enough to run into everything. */
function hardy(map = aroundTheWorld, seed = 0) {
  const driver = drive(map, seed);
  driver.run = { ...driver.run, hearts: 1e6 };
  return driver;
}

test('each border pays, leads to the next country and raises the speed, up to the limit', () => {
  const driver = hardy();
  const legs = Array.from({ length: 8 }, () => {
    let before: Run = driver.run;
    for (driver.events = []; driver.count('crossedBorder') === 0; driver.steps(1)) before = driver.run;
    const { world, body, mileage } = driver.run;
    const crossed = driver.events.find((event) => event.type === 'crossedBorder')!;
    expect(mileage - before.mileage).toBe(300);
    const speed = courseSpeedAt(aroundTheWorld, world, body.x).toFixed(1);
    return `${countryOf(aroundTheWorld, crossed.leg).mapId} ${speed}${crossed.faster ? ' faster' : ''}`;
  });
  expect(legs).toEqual([
    'china 7.6 faster',
    'america 8.2 faster',
    'japan 8.8 faster',
    'china 9.4 faster',
    'america 10.0 faster',
    'japan 10.0',
    'china 10.0',
    'america 10.0',
  ]);
  expect([driver.run.outcome, resultOf(driver.run, aroundTheWorld).countries]).toEqual([null, 9]);
  expect(driver.run.world.pickups.length + driver.run.world.hazards.length).toBeLessThan(60);
});

test('a leg is its country’s own steps, each once, in an order that changes with the seed and the lap', () => {
  const own = names(countryOf(aroundTheWorld, 6).courseProfile.loopSteps);
  const orders = [shuffledSteps(course, 1, 6), shuffledSteps(course, 5, 6), shuffledSteps(course, 1, 9)].map(
    names,
  );
  expect(orders.map((order) => order.toSorted())).toEqual(Array(3).fill(own.toSorted()));
  expect(new Set(orders.map(String)).size).toBe(3);
});

test('only the hearts end it, and it has no ramen', () => {
  expect(drive(aroundTheWorld).until(({ outcome }) => outcome).run.outcome).toBe('hearts');
  const pieces = [0, 1, 2].flatMap((leg) => legOf(course, leg).steps.flatMap((step) => step.pieces));
  const items = new Set(pieces.flatMap((piece) => (piece.kind === 'item' ? piece.item : [])));
  expect(items).toEqual(new Set(['sushi', 'shield', 'card', 'sneakers']));
});

test('any run, on any map or around the world, replays to the same result, also from a copy made half way', () => {
  const held = fc.tuple(fc.constantFrom(NO_INPUT, JUMP, SLIDE, STAY_UP), fc.integer({ min: 1, max: 60 }));
  const maps = fc.constantFrom(...STOPS, aroundTheWorld, aroundTheWorld);
  fc.assert(
    fc.property(maps, fc.nat(), fc.array(held, { maxLength: 250, size: 'max' }), (map, seed, holds) => {
      const [first, second] = [hardy(map, seed), hardy(map, seed)];
      for (const [input, steps] of holds) first.steps(steps, input);
      holds.forEach(([input, steps], index) => {
        if (index === holds.length >> 1) second.run = structuredClone(second.run);
        second.steps(steps, input);
      });
      expect([second.run, second.events]).toEqual([first.run, first.events]);
    }),
    { seed: 136, numRuns: 40 },
  );
});
