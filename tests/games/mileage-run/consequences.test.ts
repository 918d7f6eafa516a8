import { describe, expect, test } from 'vitest';
import {
  fork,
  gap,
  highItem,
  item,
  line,
  low,
  overhead,
} from '../../../src/games/mileage-run/maps/courses/pieces';
import { collectableCoins, resultOf } from '../../../src/games/mileage-run/rules/result';
import type { Run } from '../../../src/games/mileage-run/rules/state';
import { drive, trackWith } from './testTrack';

const isOver = ({ outcome }: Run) => outcome;

describe('hits and gaps', () => {
  test('a hit costs a heart and a stumble of one second', () => {
    const driver = drive(trackWith([low(10)])).until(({ hits }) => hits);
    const stride = () => -driver.run.body.x + driver.steps(1).run.body.x;
    expect(driver.run.hearts).toBe(2);
    expect(stride()).toBeLessThan(0.05);
    driver.steps(58);
    expect(stride()).toBeLessThan(0.0999);
    expect(stride()).toBeCloseTo(0.1, 6);
  });

  test('after a hit nothing hurts for 1.2 s', () => {
    const driver = drive(trackWith([low(20, 20)])).until(({ hits }) => hits);
    expect(driver.steps(71).run.hearts).toBe(2);
    expect(driver.steps(1).run.hearts).toBe(1);
  });

  test('a fall costs a heart, shield or not, and the run goes on from the next platform', () => {
    const { run } = drive(trackWith([item(3, 'shield'), gap(12, 4)])).until(({ hits }) => hits);
    expect(run).toMatchObject({ hearts: 2, shield: true, outcome: null, body: { y: 0, grounded: true } });
    expect(run.body.x).toBeCloseTo(14.6);
  });

  test('the narrowest gap on any map cannot be run across', () => {
    expect(
      drive(trackWith([gap(10, 2.4)]))
        .to(15)
        .count('fell'),
    ).toBe(1);
  });

  test('the third hit ends the run', () => {
    const { run } = drive(trackWith([low(10), overhead(30), gap(50, 4)])).until(isOver);
    expect(run).toMatchObject({ outcome: 'hearts', hearts: 0 });
  });

  test('the clock ends a run that is too slow', () => {
    expect(drive(trackWith([], { timeLimit: 10 })).until(isOver).run).toMatchObject({
      outcome: 'time',
      elapsedSteps: 600,
    });
  });
});

describe('items', () => {
  test('sushi gives one heart back, up to three', () => {
    const driver = drive(
      trackWith([low(5), low(20), item(35, 'sushi'), item(40, 'sushi'), item(45, 'sushi')]),
    );
    expect([30, 38, 43, 48].map((metres) => driver.to(metres).run.hearts)).toEqual([1, 2, 3, 3]);
  });

  test('ramen puts 5 s on the clock', () => {
    expect(drive(trackWith([item(5, 'ramen')])).steps(120).run.clockSteps).toBe((60 - 2 + 5) * 60);
  });

  test('a high item takes a jump', () => {
    const track = trackWith([highItem(10, 'shield')]);
    expect([drive(track).to(15), drive(track).to(7.6).jump().to(15)].map(({ run }) => run.shield)).toEqual([
      false,
      true,
    ]);
  });

  test('a shield absorbs the next hit and no more', () => {
    const driver = drive(trackWith([item(5, 'shield'), low(10), low(30)]));
    expect(driver.to(11).run).toMatchObject({ hearts: 3, shield: false, stumbleSteps: 0 });
    expect(driver.to(35).run.hearts).toBe(2);
  });

  test('the mileage card doubles coins for 8 s', () => {
    const driver = drive(trackWith([line(2, 1), item(10, 'card'), line(57.5, 1), line(58.5, 1)]));
    expect([5, 57, 60].map((metres) => driver.to(metres).run.mileage)).toEqual([10, 30, 40]);
    expect(driver.run.coins).toBe(3);
  });

  test('sneakers run faster for 5 s, through obstacles and over gaps', () => {
    const driver = drive(trackWith([item(5, 'sneakers'), low(12), overhead(20), gap(32, 9)]));
    const from = driver.until(({ sneakersSteps }) => sneakersSteps).run;
    const to = driver.until(({ sneakersSteps }) => !sneakersSteps).run;
    expect(to.elapsedSteps - from.elapsedSteps).toBe(300);
    expect(to.body.x - from.body.x).toBeCloseTo(30 * 1.45);
    expect([to.hits, driver.count('smashed')]).toEqual([0, 2]);
  });

  test('sneakers never run out above a hazard, or just before one', () => {
    for (let metres = 40; metres < 58; metres += 0.5) {
      for (const hazard of [gap(metres, 6), overhead(metres, 2)]) {
        const driver = drive(trackWith([item(5, 'sneakers'), hazard])).to(6);
        driver.until(({ sneakersSteps }) => !sneakersSteps).steps(40);
        expect([driver.run.hits, driver.run.body.grounded]).toEqual([0, true]);
      }
    }
  });
});

describe('the result', () => {
  const resultWith = (pieces: Parameters<typeof trackWith>[0]) => {
    const track = trackWith(pieces);
    return resultOf(drive(track).until(isOver).run, track)!;
  };
  const outOfReach = (metres: number) =>
    ({ kind: 'coins', shape: 'arc', count: 1, atMetres: metres }) as const;

  test('a clear pays the reward on top of the coins', () => {
    expect(resultWith([line(20, 10)])).toMatchObject({
      outcome: 'cleared',
      mileage: 600,
      reward: 500,
      metres: 200,
    });
  });

  test('the coin star takes 90%', () => {
    expect(resultWith([line(20, 9), outOfReach(40)]).stars).toEqual({
      cleared: true,
      noHit: true,
      coins: true,
    });
    expect(resultWith([line(20, 8), outOfReach(40)]).stars.coins).toBe(false);
  });

  test('a hit spoils the no-hit star even if a shield takes it', () => {
    expect(resultWith([item(5, 'shield'), low(10)]).stars.noHit).toBe(false);
  });

  test('a lost run keeps its coins, and earns no star or reward', () => {
    expect(resultWith([line(5, 3), low(20), low(40), low(60)])).toMatchObject({
      mileage: 30,
      stars: { cleared: false, noHit: false, coins: false },
    });
  });

  test('of a fork only the richer side counts, because no run gets more', () => {
    const track = trackWith(fork(10));
    expect(collectableCoins(track)).toBe(9);
    let most = 0;
    for (let first = 40; first < 90; first += 2) {
      for (let second = 2; second < 48; second += 2) {
        most = Math.max(most, drive(track).steps(first).jump().steps(second).jump().to(16).run.coins);
      }
    }
    expect(most).toBe(9);
  });
});
