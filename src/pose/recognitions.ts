import { createEmitter } from '../core/emitter';
import type { Recognition } from './recogniser';

/** Every recognised frame, on the page's thread. For what is drawn without React, such as live bars. */
export const recognitions = createEmitter<Recognition>();
