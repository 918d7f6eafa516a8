import { useMediaQuery } from '../../platform/useMediaQuery';
import { useHead } from '../../pose/input/context';

export type Way = 'keys' | 'touch' | 'head';

/** How this player makes each move, for the instructions. A move that the model cannot see falls to the hands. */
export interface Steering {
  jump: Way;
  slide: Way;
}

export function useSteering(camera: boolean): Steering {
  const hands = useMediaQuery('(pointer: coarse)') ? 'touch' : 'keys';
  const working = useHead(({ status }) => camera && status !== 'error');
  const poses = useHead((state) => state.poses);
  return {
    jump: working && poses.includes('up') ? 'head' : hands,
    slide: working && poses.includes('down') ? 'head' : hands,
  };
}
