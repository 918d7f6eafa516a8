import type { Run } from './run';
import { timedSecondsLeft } from './timed';
import { JOURNEY, TUNING } from './tuning';

/** What ends a run, and how much of it is left. */
export interface LivesLeft {
  kind: 'misses' | 'hearts' | 'seconds';
  left: number;
  most: number;
}

export function livesOf(run: Run): LivesLeft {
  const { journey, setup, misses } = run;
  if (journey) return { kind: 'hearts', left: journey.hearts, most: JOURNEY.hearts };
  if (setup.timedSeconds) return { kind: 'seconds', left: timedSecondsLeft(run), most: setup.timedSeconds };
  return { kind: 'misses', left: TUNING.missesToLose - misses, most: TUNING.missesToLose };
}
