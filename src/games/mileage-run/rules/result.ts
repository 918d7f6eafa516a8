import type { Track } from './course';
import { legNumberAt } from './legs';
import { wholeWorld } from './spawner';
import type { RunOutcome, Run } from './state';
import { COIN } from './tuning';

export interface RunResult {
  /** Null for a run that has not ended by the rules. */
  outcome: RunOutcome | null;
  /** What each star is for. Only a clear earns any. */
  stars: { cleared: boolean; noHit: boolean; coins: boolean };
  coins: number;
  coinsForStar: number;
  /** From coins, with the clear's reward. */
  mileage: number;
  reward: number;
  metres: number;
  /** Legs begun: 1 on a map. */
  countries: number;
}

/** The coins that one run can collect: all but the safe side of each fork. The same for every seed. */
export function collectableCoins(track: Track): number {
  return wholeWorld(track, 0).pickups.filter(({ kind, spare }) => kind === 'coin' && !spare).length;
}

function coinsForStar(track: Track): number {
  return Math.ceil((collectableCoins(track) * COIN.starPercent) / 100);
}

export function starCount({ stars }: RunResult): number {
  return Object.values(stars).filter(Boolean).length;
}

export function metresRun(run: Run, track: Track): number {
  return Math.min(Math.floor(run.body.x), track.targetDistance);
}

export function resultOf(run: Run, track: Track): RunResult {
  const cleared = run.outcome === 'cleared';
  const needed = track.courseProfile.endless ? 0 : coinsForStar(track);
  const reward = cleared ? track.clearMileageReward : 0;
  return {
    outcome: run.outcome,
    stars: { cleared, noHit: cleared && run.hits === 0, coins: cleared && run.coins >= needed },
    coins: run.coins,
    coinsForStar: needed,
    mileage: run.mileage + reward,
    reward,
    metres: metresRun(run, track),
    countries: legNumberAt(run.world, run.body.x) + 1,
  };
}
