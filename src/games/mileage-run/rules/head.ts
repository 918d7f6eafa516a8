import type { Input } from './state';

export type Tilt = 'up' | 'level' | 'down';

/** Looking up is one press, however long it lasts. Looking down is a held slide. */
export function headInput(before: Tilt, now: Tilt): Input {
  return { jump: now === 'up' && before !== 'up', slide: now === 'down', stayUp: now === 'up' };
}
