import type { Action } from './body';
import type { Input } from './state';

/**
 * Starting the head's jump movement counts as one press, however long it is held. The slide movement counts while held.
 */
export function headInput(before: Action, now: Action): Input {
  return { jump: now === 'jump' && before !== 'jump', slide: now === 'slide', stayUp: now === 'jump' };
}
