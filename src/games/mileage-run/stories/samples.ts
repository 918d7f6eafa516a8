import type { RunResult } from '../rules/result';
import type { RunOutcome } from '../rules/state';

const LOST = {
  stars: { cleared: false, noHit: false, coins: false },
  coins: 48,
  coinsForStar: 111,
  mileage: 540,
  reward: 0,
  metres: 212,
  countries: 1,
};

export const RESULTS: Record<RunOutcome, RunResult> = {
  cleared: {
    outcome: 'cleared',
    stars: { cleared: true, noHit: true, coins: false },
    coins: 96,
    coinsForStar: 111,
    mileage: 2240,
    reward: 1000,
    metres: 360,
    countries: 1,
  },
  hearts: { ...LOST, outcome: 'hearts' },
  time: { ...LOST, outcome: 'time', metres: 348 },
};
