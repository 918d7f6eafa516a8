import { useMediaQuery } from '../../platform/useMediaQuery';
import { usePoseStore } from '../../pose/poseStore';

export type Way = 'keys' | 'touch' | 'head';

/** How this player makes each move, for the instructions. A move that the model cannot see falls to the hands. */
export interface Steering {
  jump: Way;
  slide: Way;
}

export function useSteering(camera: boolean): Steering {
  const hands = useMediaQuery('(pointer: coarse)') ? 'touch' : 'keys';
  const working = usePoseStore(({ status }) => camera && status !== 'error');
  const poses = usePoseStore((state) => state.poses);
  return {
    jump: working && poses.includes('up') ? 'head' : hands,
    slide: working && poses.includes('down') ? 'head' : hands,
  };
}
