import { poseOf, type Pose } from '../../pose/pose';
import { useHead } from '../../pose/input/context';
import type { HeadState } from '../../pose/input/state';

export type PressPose = 'up' | 'right';

/** Right has to be held longer, because it also steers in practice. */
export const PRESS_MS: Record<PressPose, number> = { up: 1400, right: 2500 };

/** The pose that presses: up, or right for a model that knows no up. */
export function usePressPose(): PressPose {
  return useHead(({ poses }) => (poses.includes('up') ? 'up' : 'right'));
}

/** Menus follow the leftmost face, so that someone alone on the right of a duel can still leave it. */
export function menuPoseOf({ players }: HeadState): Pose | 'none' {
  return poseOf(players.find((player) => player !== null));
}
