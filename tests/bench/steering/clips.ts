import type { Page } from '@playwright/test';
import type { PlayerFrame } from '../../../src/pose/input/state.ts';
import { createSteering } from '../../../src/pose/steering/steering.ts';
import { DEFAULT_TUNING, pointingRange } from '../../../src/pose/steering/tuning.ts';
import type { Face } from '../../e2e/support/camera.ts';
import { readingsDuringClip, see, type Logged } from '../../e2e/support/cameraProbe.ts';

/** What happens when, in seconds, in expressions.mp4. Model-labelled. */
const EXPRESSIONS = {
  still: [1, 18],
  smilesAndTalking: [0, 11],
  wideOpen: [
    [11.4, 12.3],
    [13.5, 14.8],
  ],
  turning: [19.2, 22],
};
const HALF_SCREEN = { x: 1366 / 2, y: 768 / 2 };
/** About as long as it takes to dwell on a control. */
const REST_SECONDS = 2;

type Steered = Logged & { player: PlayerFrame };

/** Runs the browser's readings through the product's steering, which is the same code on the same numbers. */
function steer(log: Logged[]): Steered[] {
  const steering = createSteering();
  return log.flatMap((entry) => {
    const [player] = steering.steer(entry.readings, DEFAULT_TUNING, entry.decidedMs);
    return player?.face ? [{ ...entry, player }] : [];
  });
}

export async function steerByClip(page: Page, path: string, seconds: number) {
  // After an empty room, the clip's face is a new player with a centre of their own.
  await see(page, null, {}, 3200);
  return steer(await readingsDuringClip(page, path, seconds));
}

export function quantile(values: number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

const during = (frames: Steered[], [from, to]: number[]) =>
  frames.filter(({ clipSeconds }) => clipSeconds >= from && clipSeconds < to);

/** The length in seconds of each stretch for which `holds`. */
export function stretches(frames: Steered[], holds: (player: PlayerFrame) => boolean) {
  return frames.flatMap((frame, at) => {
    if (!holds(frame.player) || (at > 0 && holds(frames[at - 1].player))) return [];
    const end = frames.slice(at).find(({ player }) => !holds(player)) ?? frames.at(-1)!;
    return [end.clipSeconds - frame.clipSeconds];
  });
}

export function mouth(frames: Steered[]) {
  const openings = (span: number[]) => stretches(during(frames, span), ({ pose }) => pose.mouthOpen).length;
  return {
    wide: EXPRESSIONS.wideOpen.filter((span) => openings(span) > 0).length,
    of: EXPRESSIONS.wideOpen.length,
    other: openings(EXPRESSIONS.smilesAndTalking),
  };
}

export const steadied = ({ player }: Steered) => player.position;

/** Where the pointer would be with no smoothing, but for its centre. */
export function unsmoothed({ player }: Steered) {
  const [[turn], [nod]] = [pointingRange('turn', DEFAULT_TUNING), pointingRange('nod', DEFAULT_TUNING)];
  return { x: player.face!.yawDegrees / turn, y: -player.face!.pitchDegrees / nod };
}

/** The distance in pixels from its middle place that the pointer stays within for 95% of the time. */
export function tremble(frames: Steered[], positionOf: typeof steadied) {
  const distances = (span: number[]) => {
    const places = during(frames, span).map(positionOf);
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      quantile(
        places.map((it) => it[axis]),
        0.5,
      ),
    );
    return places.map((it) => Math.hypot((it.x - x) * HALF_SCREEN.x, (it.y - y) * HALF_SCREEN.y));
  };
  const [from, to] = EXPRESSIONS.still;
  const rests = Array.from(
    { length: Math.floor((to - from) / REST_SECONDS) },
    (_, at) => from + at * REST_SECONDS,
  );
  return {
    restPixels: quantile(
      rests.flatMap((start) => distances([start, start + REST_SECONDS])),
      0.95,
    ),
    wholePixels: quantile(distances(EXPRESSIONS.still), 0.95),
  };
}

/** The delay at which the pointer best matches the turning head, from each frame's being taken. */
export function lagInClip(frames: Steered[], positionOf: typeof steadied) {
  function headAt(timeMs: number) {
    const next = frames.findIndex(({ takenMs }) => takenMs > timeMs);
    const [a, b] = next > 0 ? [frames[next - 1], frames[next]] : [frames.at(-2)!, frames.at(-1)!];
    const share = (timeMs - a.takenMs) / (b.takenMs - a.takenMs);
    return unsmoothed(a).x * (1 - share) + unsmoothed(b).x * share;
  }
  function mismatch(delayMs: number) {
    const gaps = during(frames, EXPRESSIONS.turning).map(
      (it) => positionOf(it).x - headAt(it.decidedMs - delayMs),
    );
    const mean = gaps.reduce((sum, gap) => sum + gap / gaps.length, 0);
    return gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0);
  }
  const delays = Array.from({ length: 100 }, (_, at) => ({ ms: at * 5, mismatch: mismatch(at * 5) }));
  return delays.sort((a, b) => a.mismatch - b.mismatch)[0].ms;
}

/** The median time from a cut to a turned picture until the pointer has gone nine tenths of the way. */
export async function lagAfterCut(page: Page, [left, front, right]: Face[]) {
  const { log, cuts } = await page.evaluate(
    async (faces) => {
      await window.fakeCamera.preload(faces);
      const stop = window.cameraProbe.log();
      const times = [];
      for (const face of faces) {
        await window.cameraProbe.see(face, {}, 10, 700);
        times.push(window.fakeCamera.paintedAtMs);
      }
      return { log: stop(), cuts: times };
    },
    [front, ...Array.from({ length: 3 }, () => [left, front, right, front]).flat()],
  );
  const frames = steer(log);
  const lags = cuts.slice(1).map((cutMs, at) => {
    const from = frames.findLast(({ takenMs }) => takenMs < cutMs)!.player.position.x;
    const after = frames.filter(({ takenMs }) => takenMs >= cutMs && takenMs < (cuts[at + 2] ?? Infinity));
    const to = after.at(-1)!.player.position.x;
    return (
      after.find(({ player }) => Math.abs(player.position.x - to) <= Math.abs(from - to) / 10)!.decidedMs -
      cutMs
    );
  });
  return quantile(lags, 0.5);
}
