import { create } from 'zustand';
import type { Trouble } from './recogniser';

export type Fault =
  | 'refused'
  | 'system-refused'
  | 'busy'
  | 'absent'
  | 'unplugged'
  | 'insecure'
  | 'in-app'
  | 'unsupported'
  | 'download'
  | 'crashed'
  | 'own-model';

/** What the camera's own screens show. Games read `usePoseStore` instead. */
export interface CameraState {
  stream: MediaStream | null;
  /** How much of a recogniser has loaded, 0 to 1; null when none is loading. */
  loading: number | null;
  fault: Fault | null;
  trouble: Trouble | null;
  /** A recentring that waits for the player to look ahead, or has just happened. */
  recentring: 'waiting' | 'done' | null;
}

export const CAMERA_IDLE: CameraState = {
  stream: null,
  loading: null,
  fault: null,
  trouble: null,
  recentring: null,
};

export const useCameraStore = create<CameraState>(() => CAMERA_IDLE);
