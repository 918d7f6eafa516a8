import { useEffect, useEffectEvent } from 'react';
import { buttonsDown, canSteer, hasStandardLayout, type PadButton } from './gamepadLayout';
import type { Binding } from './useKeys';

export interface Pad {
  /** The same for as long as the gamepad is connected. */
  id: number;
  /** 0 for the first player's gamepad, 1 for the second's. */
  order: number;
}

export type PadBindings = Partial<Record<PadButton, ((pad: Pad) => void) | ((pad: Pad) => () => void)>>;

function connectedPads(): { id: number; gamepad: Gamepad }[] {
  try {
    return navigator
      .getGamepads()
      .flatMap((gamepad, id) => (gamepad && canSteer(gamepad) ? { id, gamepad } : []));
  } catch {
    // Absent over plain http in some browsers, and throws where a permissions policy forbids gamepads.
    return [];
  }
}

/**
 * Calls a binding when its button goes down and, if that returns a function, calls it when the button comes up. As with
 * keys, nothing is called while a dialog is open, unless `inDialogs` is set.
 */
export function useGamepad(bindings: PadBindings, { inDialogs = false } = {}): void {
  const press = useEffectEvent((button: PadButton, pad: Pad) => {
    if (!inDialogs && document.querySelector('dialog[open]')) return undefined;
    return bindings[button]?.(pad) ?? undefined;
  });

  useEffect(() => {
    const held = new Map<string, Binding['release']>();
    /** An unknown device may be no gamepad at all, so it gets a place in the order only once it has steered. */
    const steered = new Set<number>();
    let seen: readonly number[] = [];
    let request = 0;

    function poll(acting: boolean): void {
      const pads = connectedPads();
      const standard = pads.flatMap(({ id, gamepad }) => (hasStandardLayout(gamepad) ? id : []));
      const down = new Set<string>();
      for (const id of steered) if (!pads.some((pad) => pad.id === id)) steered.delete(id);
      for (const { id, gamepad } of pads) {
        // An unknown device may rest with an axis at its end, or a button on.
        const trusted = acting && (standard.includes(id) || seen.includes(id));
        for (const button of buttonsDown(gamepad)) {
          const name = `${id}:${button}`;
          down.add(name);
          if (held.has(name)) continue;
          if (trusted && (button === 'left' || button === 'right')) steered.add(id);
          const order = [...new Set([...standard, ...steered, id])].indexOf(id);
          held.set(name, trusted ? press(button, { id, order }) : undefined);
        }
      }
      for (const [name, release] of held) {
        if (down.has(name)) continue;
        held.delete(name);
        release?.();
      }
      seen = pads.map(({ id }) => id);
      cancelAnimationFrame(request);
      if (pads.length > 0) request = requestAnimationFrame(() => poll(true));
    }

    const onConnected = (): void => poll(true);
    // A button that is still down from the screen before is not a press on this one.
    poll(false);
    window.addEventListener('gamepadconnected', onConnected);
    return () => {
      window.removeEventListener('gamepadconnected', onConnected);
      cancelAnimationFrame(request);
      for (const release of held.values()) release?.();
    };
  }, []);
}
