export const POSES = ['left', 'center', 'right', 'up', 'down'] as const;
export type Pose = (typeof POSES)[number];

/** Left is the player's own left. */
export type Sideways = 'left' | 'center' | 'right';
export type Vertical = 'up' | 'level' | 'down';

/** What one player's head is doing. The axes are kept apart, so that a game can ignore one. */
export interface PlayerPose {
  sideways: Sideways;
  vertical: Vertical;
}

/** The one pose that names both axes. A turn wins, because turning leaks into pitch. */
export function poseOf(player: PlayerPose | null | undefined): Pose | 'none' {
  if (!player) return 'none';
  if (player.sideways !== 'center') return player.sideways;
  return player.vertical === 'level' ? 'center' : player.vertical;
}
