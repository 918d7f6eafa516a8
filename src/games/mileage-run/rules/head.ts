import type { Action } from './body';
import type { Input } from './state';

/** The head's movement for a jump is one press, however long it lasts. Its movement for a slide is held. */
export function headInput(before: Action, now: Action): Input {
  return { jump: now === 'jump' && before !== 'jump', slide: now === 'slide', stayUp: now === 'jump' };
}
