import { useEffect } from 'react';
import { useHeadInput } from '../../pose/input/context';
import type { RecogniserChoice } from '../../pose/worker/supervisor';

/** Runs this in the camera's worker while the component is mounted, in place of the chosen model. Null leaves that one. */
export function useTrial(trial: RecogniserChoice | null): void {
  const head = useHeadInput();
  useEffect(() => head.tryModel(trial), [head, trial]);
  // Apart from the above, so that a change does not load the chosen model in between.
  useEffect(() => () => head.tryModel(null), [head]);
}
