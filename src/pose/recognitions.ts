import { createEmitter } from '../core/emitter';
import type { PoseReading, Recognition } from './recogniser';

export interface SteeredRecognition extends Recognition {
  /** What steering made of each reading. */
  steered: readonly (PoseReading | null)[];
}

/** Every recognised frame, on the page's thread. For what is drawn without React, such as live bars. */
export const recognitions = createEmitter<SteeredRecognition>();
