import { recognitions } from '../recognitions';
import type { TeachableDetail } from './spec';

/** Calls back on the page's thread for every frame; with null if nobody is in it, or no model is running. */
export function onTeachableDetail(listener: (detail: TeachableDetail | null) => void): () => void {
  return recognitions.listen(({ detail }) => listener((detail as TeachableDetail | undefined) ?? null));
}
