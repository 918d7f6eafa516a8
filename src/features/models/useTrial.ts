import { useEffect } from 'react';
import { useUnsaved, type SteeringModel } from './steeringModel';

/** Runs this in the camera's worker while the component is mounted, in place of the chosen model. */
export function useTrial(trial: SteeringModel): void {
  useEffect(() => useUnsaved.setState({ trial }), [trial]);
  // Apart from the above, so that a change does not load the chosen model in between.
  useEffect(() => () => useUnsaved.setState({ trial: null }), []);
}
