import { useMediaQuery } from '../../../platform/useMediaQuery';
import type { SharedView } from '../../../rooms/view';
import { isWatching } from '../room';

/** Whether to show the screens made for a whole class to look at: to a watching host, unless on a phone. */
export function useProjector(view: SharedView): boolean {
  return (
    useMediaQuery('(min-width: 56rem) and (min-height: 32rem) and (orientation: landscape)') &&
    isWatching(view)
  );
}
