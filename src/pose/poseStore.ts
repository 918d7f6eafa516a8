import { create } from 'zustand';
import { POSES, type PlayerPose, type Pose } from './pose';

export type CameraStatus = 'off' | 'loading' | 'tracking' | 'no-face' | 'error';

/** What games know of the camera. It changes when a pose or the status does, never on every frame. */
export interface PoseState {
  status: CameraStatus;
  /** One entry for each player asked for, left to right as in the mirrored preview; null with no face. */
  players: readonly (PlayerPose | null)[];
  /** The poses that the steering recogniser can tell. */
  poses: readonly Pose[];
  /** The name of the user's own model when one is steering. */
  modelName: string | null;
}

export const CAMERA_OFF: PoseState = { status: 'off', players: [], poses: POSES, modelName: null };

export const usePoseStore = create<PoseState>(() => CAMERA_OFF);
