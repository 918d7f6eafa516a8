import { useGamepad } from '../../../platform/useGamepad';
import type { Choice } from '../choice/choice';
import { topDialog } from '../choice/controls';
import { useHandsFree } from '../handsFreeStore';

export interface MenuPadOptions {
  choice: Choice;
  suspended: boolean;
  /** A direction has been pushed, so the choice should show. */
  onUse(): void;
  /** Whether the gamepad serves as a head player's switch. Any of its buttons then presses the chosen control. */
  isSwitch(): boolean;
  onSwitch(): void;
}

/** Menus by gamepad: the directions choose, A presses, and B closes a dialog. */
export function useMenuPad({ choice, suspended, onUse, isSwitch, onSwitch }: MenuPadOptions): void {
  function step(by: -1 | 1): void {
    if (suspended) return;
    onUse();
    choice.step(by);
  }

  /** Practising with the basket, or joining a party, must not move the choice away from Start. */
  function stepSideways(by: -1 | 1): void {
    const { game } = useHandsFree.getState();
    if (game?.practice && game.padSteersSideways && topDialog() === document.body) onUse();
    else step(by);
  }

  function closeDialog(): void {
    if (isSwitch() || choice.getState().editing) return;
    // The event that Esc sends.
    topDialog().dispatchEvent(new Event('cancel', { cancelable: true }));
  }

  useGamepad(
    {
      left: () => stepSideways(-1),
      up: () => step(-1),
      right: () => stepSideways(1),
      down: () => step(1),
      a: () => void (isSwitch() || choice.press()),
      b: closeDialog,
      // Deferred until the game has handled the button: if it started a run, there is nothing left to press.
      any: () => void (isSwitch() && setTimeout(onSwitch)),
    },
    { inDialogs: true },
  );
}
