import { useRef } from 'react';
import { useGamepad } from '../../platform/useGamepad';
import { moveSelection, pressSelection } from './selection';
import { useSelectionUpkeep } from './useSelectionUpkeep';

/** Menus by gamepad: the pad or stick chooses, A presses. */
export default function PadMenu(): null {
  const used = useRef(false);
  useSelectionUpkeep(
    () => used.current,
    () => (used.current = false),
  );

  function move(by: -1 | 1): void {
    used.current = true;
    moveSelection(by);
  }

  useGamepad({
    left: () => move(-1),
    up: () => move(-1),
    right: () => move(1),
    down: () => move(1),
    a: pressSelection,
  });
  return null;
}
