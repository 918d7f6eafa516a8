import { openRandom } from '../../src/core/random';
import type { Track } from '../../src/games/mileage-run/rules/course';
import { headInput, type Tilt } from '../../src/games/mileage-run/rules/head';
import type { Run } from '../../src/games/mileage-run/rules/state';
import { newRun, step } from '../../src/games/mileage-run/rules/step';
import { GAP, stepsIn } from '../../src/games/mileage-run/rules/tuning';
import { isFlawless, motionKey, playThrough, STEPS_PER_CHOICE, stuck } from './runs';
import { search } from './search';

const SLIP_STEPS = stepsIn(0.1);
export const NECK_STEPS = stepsIn(0.3);

/** Poses are planned so far apart that a late one and an early one still leave the neck its 300 ms. */
const HOLD_STEPS = NECK_STEPS + 2 * SLIP_STEPS;

export interface PlannedPose {
  atStep: number;
  tilt: Tilt;
}

/** One way that the slips so far may have turned out. */
interface Branch {
  run: Run;
  tilt: Tilt;
}

interface Node {
  branches: Branch[];
  /** The pose last asked for, and the steps since the earliest moment that it could come. */
  tilt: Tilt;
  sinceSteps: number;
}

/** Every branch one step on. While a pose is due, a branch that has not taken it splits: now, or later. */
function stepBranches(node: Node, track: Track): Branch[] | null {
  const next: Branch[] = [];
  for (const { run, tilt } of node.branches) {
    const mayLag = tilt !== node.tilt && node.sinceSteps < 2 * SLIP_STEPS;
    for (const now of mayLag ? [node.tilt, tilt] : [node.tilt]) {
      const after = step(run, headInput(tilt, now), track).run;
      if (!isFlawless(after) || after.body.y < -GAP.rescueMetres) return null;
      next.push({ run: after, tilt: now });
    }
  }
  return next;
}

const branchKey = ({ run, tilt }: Branch) => tilt + motionKey(run);

function advance(before: Node, tilt: Tilt, track: Track): Node | null {
  const node = { ...before, tilt, sinceSteps: tilt === before.tilt ? before.sinceSteps : 0 };
  for (let index = 0; index < STEPS_PER_CHOICE; index++) {
    const branches = stepBranches(node, track);
    if (!branches) return null;
    node.branches = branches;
    node.sinceSteps = Math.min(node.sinceSteps + 1, HOLD_STEPS);
  }
  node.branches = [...new Map(node.branches.map((branch) => [branchKey(branch), branch])).values()];
  return node;
}

/** Head poses that clear a course unhurt however each one slips, by any number of steps up to 100 ms either way. */
export function solveNeck(track: Track, seed: number): PlannedPose[] {
  const found = search<Node, Tilt>({
    start: { branches: [{ run: newRun(track, seed), tilt: 'level' }], tilt: 'level', sinceSteps: HOLD_STEPS },
    choices: ({ tilt, sinceSteps }) => (sinceSteps < HOLD_STEPS ? [tilt] : ['level', 'down', 'up']),
    advance: (node, tilt) => advance(node, tilt, track),
    key: ({ tilt, sinceSteps, branches }) =>
      `${tilt}${sinceSteps},${branches.length},${branchKey(branches[0]!)},${branchKey(branches.at(-1)!)}`,
    isGoal: ({ branches }) => branches.every(({ run }) => run.outcome === 'cleared'),
  });
  if (!found.solved) throw stuck('no clear that a neck can play', track, found.end.branches[0]!.run);
  return found.choices.flatMap((tilt, index) =>
    tilt === (found.choices[index - 1] ?? 'level')
      ? []
      : { atStep: index * STEPS_PER_CHOICE + SLIP_STEPS, tilt },
  );
}

/** The plan as a person might play it: each pose early or late by its own draw. */
export function slipped(plan: readonly PlannedPose[], draw: number): PlannedPose[] {
  const random = openRandom(draw);
  return plan.map(({ atStep, tilt }) => ({ atStep: atStep + random.between(-SLIP_STEPS, SLIP_STEPS), tilt }));
}

export function playPoses(track: Track, seed: number, plan: readonly PlannedPose[]): Run {
  let tilt: Tilt = 'level';
  let next = 0;
  return playThrough(track, seed, (index) => {
    const before = tilt;
    if (plan[next]?.atStep === index) tilt = plan[next++]!.tilt;
    return headInput(before, tilt);
  });
}
