import { openRandom } from '../../src/core/random';
import type { Action } from '../../src/games/mileage-run/rules/body';
import type { Track } from '../../src/games/mileage-run/rules/course';
import { headInput } from '../../src/games/mileage-run/rules/head';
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
  action: Action;
}

/** One way that the slips so far may have turned out. */
interface Branch {
  run: Run;
  action: Action;
}

interface Node {
  branches: Branch[];
  /** The pose last asked for, and the steps since the earliest moment that it could come. */
  action: Action;
  sinceSteps: number;
}

/** Every branch one step on. While a pose is due, a branch that has not taken it splits: now, or later. */
function stepBranches(node: Node, track: Track): Branch[] | null {
  const next: Branch[] = [];
  for (const { run, action } of node.branches) {
    const mayLag = action !== node.action && node.sinceSteps < 2 * SLIP_STEPS;
    for (const now of mayLag ? [node.action, action] : [node.action]) {
      const after = step(run, headInput(action, now), track).run;
      if (!isFlawless(after) || after.body.y < -GAP.rescueMetres) return null;
      next.push({ run: after, action: now });
    }
  }
  return next;
}

const branchKey = ({ run, action }: Branch) => action + motionKey(run);

function advance(before: Node, action: Action, track: Track): Node | null {
  const node = { ...before, action, sinceSteps: action === before.action ? before.sinceSteps : 0 };
  for (let index = 0; index < STEPS_PER_CHOICE; index++) {
    const branches = stepBranches(node, track);
    if (!branches) return null;
    node.branches = branches;
    node.sinceSteps = Math.min(node.sinceSteps + 1, HOLD_STEPS);
  }
  node.branches = [...new Map(node.branches.map((branch) => [branchKey(branch), branch])).values()];
  return node;
}

/** What a neck must do, from one or more starts that the plan cannot tell apart. */
export interface NeckTask {
  track: Track;
  starts: readonly Run[];
  /** `rested`: the head is level, and free to take any pose. */
  isGoal(runs: readonly Run[], rested: boolean): boolean;
  /** No run may pass this before the goal. */
  withinMetres?: number;
}

/** Head poses that reach the goal unhurt however each one slips, by any number of steps up to 100 ms either way. */
export function planPoses(task: NeckTask): { plan: PlannedPose[] } | { stuckAt: Run } {
  const { track, starts, isGoal, withinMetres = Infinity } = task;
  const found = search<Node, Action>({
    start: { branches: starts.map((run) => ({ run, action: 'run' })), action: 'run', sinceSteps: HOLD_STEPS },
    choices: ({ action, sinceSteps }) => (sinceSteps < HOLD_STEPS ? [action] : ['run', 'slide', 'jump']),
    advance(before, action) {
      const node = advance(before, action, track);
      return node?.branches.every(({ run }) => run.body.x <= withinMetres) ? node : null;
    },
    key: ({ action, sinceSteps, branches }) =>
      `${action}${sinceSteps},${branches.length},${branchKey(branches[0]!)},${branchKey(branches.at(-1)!)}`,
    isGoal: ({ branches, action, sinceSteps }) =>
      isGoal(
        branches.map(({ run }) => run),
        action === 'run' && sinceSteps === HOLD_STEPS,
      ),
  });
  if (!found.solved) return { stuckAt: found.end.branches[0]!.run };
  const plan = found.choices.flatMap((action, index) =>
    action === (found.choices[index - 1] ?? 'run')
      ? []
      : { atStep: index * STEPS_PER_CHOICE + SLIP_STEPS, action },
  );
  return { plan };
}

export function solveNeck(track: Track, seed: number): PlannedPose[] {
  const found = planPoses({
    track,
    starts: [newRun(track, seed)],
    isGoal: (runs) => runs.every(({ outcome }) => outcome === 'cleared'),
  });
  if ('stuckAt' in found) throw stuck('no clear that a neck can play', track, found.stuckAt);
  return found.plan;
}

/** The plan as a person might play it: each pose early or late by its own draw. */
export function slipped(plan: readonly PlannedPose[], draw: number): PlannedPose[] {
  const random = openRandom(draw);
  return plan.map(({ atStep, action }) => ({
    atStep: atStep + random.between(-SLIP_STEPS, SLIP_STEPS),
    action,
  }));
}

export function playPoses(track: Track, seed: number, plan: readonly PlannedPose[]): Run {
  let action: Action = 'run';
  let next = 0;
  return playThrough(track, seed, (index) => {
    const before = action;
    if (plan[next]?.atStep === index) action = plan[next++]!.action;
    return headInput(before, action);
  });
}
