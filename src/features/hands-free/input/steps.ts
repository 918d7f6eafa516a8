import type { Pose } from '../../../pose/pose';
import type { Choice } from '../choice/choice';
import type { MenuMethods } from '../menuMethods';

const STEP_MS = {
  /** A glance aside chooses nothing. */
  first: 350,
  /** Where a turn may be meant for the game. */
  practice: 1500,
  /** A look down is often just that. */
  group: 600,
  /** A turn that is kept up goes on through the menu, faster and faster. */
  repeats: [1100, 750, 550, 450],
};

/** Moves the choice by turns. A pose that began before `cancel` does nothing more. */
export interface Steps {
  begin(pose: Pose | 'none', options: { practice: boolean }): void;
  cancel(): void;
}

export function createSteps(choice: Choice, { press }: MenuMethods): Steps {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => clearTimeout(timer);

  function after(ms: number, by: -1 | 1 | 'group', count: number): void {
    timer = setTimeout(() => {
      const { repeats } = STEP_MS;
      const index = by === 'group' ? 0 : Math.min(count, repeats.length - 1);
      // First, so that a step that finds a new screen can cancel it.
      after(repeats[index] ?? 0, by, count + 1);
      choice.step(by);
    }, ms);
  }

  return {
    begin(pose, { practice }) {
      cancel();
      const wait = practice ? STEP_MS.practice : STEP_MS.first;
      if (pose === 'left') after(wait, press === 'right' ? 1 : -1, 0);
      else if (pose === 'right' && press !== 'right') after(wait, 1, 0);
      else if (pose === 'down' && !practice && choice.getState().element) after(STEP_MS.group, 'group', 0);
    },
    cancel,
  };
}
