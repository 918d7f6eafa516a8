import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gap, low, overhead } from '../../../src/games/mileage-run/maps/courses/pieces';
import { china } from '../../../src/games/mileage-run/maps/definitions/china';
import { actionOf } from '../../../src/games/mileage-run/rules/body';
import { NO_INPUT } from '../../../src/games/mileage-run/rules/state';
import { newRun, practise, step } from '../../../src/games/mileage-run/rules/step';
import { drive, JUMP, SLIDE, STAY_UP, trackWith } from './testTrack';

const flat = trackWith([]);

describe('jumping', () => {
  test('a jump rises 2.3 m and lands 0.8 s later', () => {
    const driver = drive(flat).jump().steps(23);
    expect(driver.run.body.y).toBeCloseTo(2.3);
    expect(driver.steps(23).run.body.grounded).toBe(false);
    expect(driver.steps(2).run.body.grounded).toBe(true);
  });

  test('a second press in the air jumps again, and a third does not', () => {
    const driver = drive(flat).jump().steps(23).jump().steps(10).jump().steps(11);
    expect(driver.count('jumped')).toBe(2);
    expect(driver.run.body.y).toBeGreaterThan(4);
  });

  test.each([
    [5, false],
    [6, true],
  ])('a full jump works for 0.1 s after the edge: %i steps on, second jump is %s', (late, second) => {
    const driver = drive(trackWith([gap(12, 4)])).until(({ body }) => !body.grounded);
    expect(driver.steps(late).jump().events.at(-1)).toEqual({ type: 'jumped', second });
  });

  test.each([
    [7, 3],
    [10, 2],
  ])('a press is remembered for 0.12 s before landing: %i steps early makes %i jumps', (early, jumps) => {
    const doubleJump = () => drive(flat).jump().steps(20).jump();
    const landsAt = doubleJump().until(({ body }) => body.grounded).run.elapsedSteps;
    const driver = doubleJump().until(({ elapsedSteps }) => elapsedSteps === landsAt - early - 1);
    expect(driver.jump().steps(20).count('jumped')).toBe(jumps);
  });

  test('a press just before landing is a new full jump, not a last-moment second one', () => {
    const driver = drive(flat).jump().steps(43).jump().steps(10);
    expect(driver.events.map(({ type }) => type)).toEqual(['jumped', 'landed', 'jumped']);
    expect(driver.run.body.jumps).toBe(1);
  });

  test.each([
    ['flat ground', [], 1],
    ['a gap that one jump crosses', [gap(12, 3)], 1],
    ['a gap too wide for one jump', [gap(13.2, 6)], 2],
    ['an obstacle that one jump would land on', [low(14.6)], 2],
  ])('staying up jumps again only where one jump falls short: %s', (_, pieces, jumps) => {
    const driver = drive(trackWith(pieces)).to(10).jump().to(25, STAY_UP);
    expect([driver.count('jumped'), driver.run.hits]).toEqual([jumps, 0]);
  });
});

describe('obstacles', () => {
  test('a low obstacle takes a jump, and a slide does not help', () => {
    const track = trackWith([low(10)]);
    expect(drive(track).to(7.6).jump().to(15).run.hits).toBe(0);
    expect(drive(track).to(15, SLIDE).run.hits).toBe(1);
  });

  test('an overhead obstacle takes a slide, and no jump gets over it', () => {
    const track = trackWith([overhead(10)]);
    expect(drive(track).to(15, SLIDE).run.hits).toBe(0);
    expect(drive(track).to(5.4).jump().steps(23).jump().to(15).run.hits).toBe(1);
  });

  test('a slide lasts only while it is held', () => {
    expect(
      drive(trackWith([overhead(10)]))
        .to(10, SLIDE)
        .to(15).run.hits,
    ).toBe(1);
  });

  test('the hitbox is smaller than the pictures: they overlap before it is a hit', () => {
    // The traveller is drawn 0.45 m to each side, and this obstacle from 9.5 m.
    const driver = drive(trackWith([low(10)])).to(9.4);
    expect(driver.run.hits).toBe(0);
    expect(driver.to(9.5).run.hits).toBe(1);
  });
});

test('practice jumps and slides on the spot, with the clock stopped', () => {
  const start = newRun(flat, 0);
  const [jumped, slid] = [practise(start, JUMP).run, practise(start, SLIDE).run];
  expect([start, jumped, slid].map(({ body }) => actionOf(body))).toEqual(['run', 'jump', 'slide']);
  expect([jumped.body.x, jumped.clockSteps]).toEqual([0, start.clockSteps]);
});

test('any inputs replay to the same run, change no earlier state, and keep the run sane', () => {
  const held = fc.tuple(fc.constantFrom(NO_INPUT, JUMP, SLIDE, STAY_UP), fc.integer({ min: 1, max: 40 }));
  fc.assert(
    fc.property(fc.nat(), fc.array(held, { minLength: 40, maxLength: 80 }), (seed, holds) => {
      const [first, second] = [drive(china, seed), drive(china, seed)];
      for (const [input, count] of holds) {
        const before = first.run;
        const snapshot = JSON.stringify(before);
        first.steps(count, input);
        second.steps(count, input);
        expect(JSON.stringify(before)).toBe(snapshot);
        expect(first.run.body.x).toBeGreaterThanOrEqual(before.body.x);
        expect([0, 1, 2, 3]).toContain(first.run.hearts);
      }
      expect(second.run).toEqual(first.run);
    }),
    { numRuns: 10 },
  );
});

test('a finished run stays as it ended', () => {
  const { run } = drive(flat).until(({ outcome }) => outcome);
  expect(step(run, JUMP, flat)).toEqual({ run, events: [] });
});
