import * as v from 'valibot';
import { createEmitter } from '../../core/emitter';
import { defineSlot } from '../../platform/storage/slot';

/** Which saved model steers. Null is the built-in recogniser. */
export const choiceSlot = defineSlot<{ modelId: string | null }>({
  key: 'model-choice',
  version: 1,
  schema: v.object({ modelId: v.nullable(v.string()) }),
  fallback: { modelId: null },
  merge: (mine, theirs) => (theirs.modelId === null ? mine : theirs),
});

/** Tells of a model saved, changed or deleted. It lives here so that listening does not load the library. */
export const libraryChanges = createEmitter<null>();
