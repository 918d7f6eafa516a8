export const POSES = ['left', 'center', 'right', 'up', 'down'] as const;
export type Pose = (typeof POSES)[number];

/** Left is the player's own left. */
export type Sideways = 'left' | 'center' | 'right';
export type Vertical = 'up' | 'level' | 'down';

/** What one player's head is doing. The axes are kept apart, so that a game can ignore one. */
export interface PlayerPose {
  /** Null when the recogniser cannot tell, as with a model that names one pose at a time and has named up or down. */
  sideways: Sideways | null;
  vertical: Vertical;
  /** Wide open, as talking and smiling do not open it. */
  mouthOpen: boolean;
}

export function isSamePose(a: PlayerPose | null, b: PlayerPose | null): boolean {
  return a?.sideways === b?.sideways && a?.vertical === b?.vertical && a?.mouthOpen === b?.mouthOpen;
}

/** Reduces both axes to one pose. A turn wins over up or down, because turning also changes the measured pitch. */
export function poseOf(player: PlayerPose | null | undefined): Pose | 'none' {
  if (!player) return 'none';
  if (player.sideways === 'left' || player.sideways === 'right') return player.sideways;
  return player.vertical === 'level' ? 'center' : player.vertical;
}
