import { packNumbers, unpackNumbers } from '../../../core/packNumbers';
import { playOut, type BasketMove } from './replay';
import { ZONES, type RunSetup } from './run';
import { isTimedLength, timedSetup } from './timed';
import { RULES_VERSION } from './tuning';

/** About an hour of play, and short enough for any browser's address bar. */
export const LONGEST_CODE = 16_000;

const SLOWEST_PERCENT = 40;

export interface RunRecording {
  setup: RunSetup;
  speedPercent: number;
  moves: readonly BasketMove[];
}

export interface Challenge extends RunRecording {
  /** Worked out from the moves. A link holds no score that could be edited. */
  score: number;
}

export type ChallengeProblem = 'short' | 'long' | 'damaged' | 'newer';
export type OpenedChallenge = { ok: true; challenge: Challenge } | { ok: false; problem: ChallengeProblem };

/**
 * `<rules version>.<seed, mode, top level, speed, then each move as 3 × steps waited + lane>`
 * The mode is 0 for Classic, 1 for Arcade, and for Timed its seconds.
 */
export function encodeChallenge({ setup, speedPercent, moves }: RunRecording): string {
  const header = [setup.seed, setup.timedSeconds ?? Number(setup.arcade), setup.topLevel ?? 0, speedPercent];
  const packed = moves.map(
    ({ step, zone }, index) => (step - (moves[index - 1]?.step ?? 0)) * 3 + ZONES.indexOf(zone),
  );
  return `${RULES_VERSION}.${packNumbers([...header, ...packed])}`;
}

export function openChallenge(code: string): OpenedChallenge {
  if (code.length > LONGEST_CODE) return { ok: false, problem: 'long' };
  if (/^\d*$/.test(code)) return { ok: false, problem: 'short' };
  const [, version, body = ''] = /^(\d+)\.(.*)$/.exec(code) ?? [];
  if (Number(version) > RULES_VERSION) return { ok: false, problem: 'newer' };
  if (Number(version) !== RULES_VERSION) return { ok: false, problem: 'damaged' };

  const unpacked = unpackNumbers(body);
  if (!unpacked.ok) return unpacked;
  const [seed = 0, mode = 0, topLevel = 0, speedPercent = 0, ...packed] = unpacked.numbers;
  const timed = isTimedLength(mode);
  if (seed > 0xffff_ffff || (mode > 1 && !timed) || speedPercent < SLOWEST_PERCENT || speedPercent > 100) {
    return { ok: false, problem: 'damaged' };
  }

  let step = 0;
  const moves = packed.map((move) => ({
    step: (step += Math.floor(move / 3)),
    zone: ZONES[move % 3] ?? 'center',
  }));
  const setup = timed
    ? timedSetup(seed, mode, topLevel || null)
    : { seed, arcade: mode === 1, topLevel: topLevel || null };
  const { run, made } = playOut(setup, moves);
  if (made < moves.length) return { ok: false, problem: 'damaged' };
  return { ok: true, challenge: { setup, speedPercent, moves, score: run.score } };
}
