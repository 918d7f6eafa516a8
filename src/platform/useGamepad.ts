import { useEffect, useEffectEvent } from 'react';
import type { Binding } from './useKeys';

/** Buttons in the standard layout. The left stick counts as the direction pad. */
const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 } as const;
const STICK_THRESHOLD = 0.5;

export type PadButton = keyof typeof BUTTONS;

/** `pad` is 0 for the first connected gamepad, 1 for the second. */
export type PadBindings = Partial<Record<PadButton, ((pad: number) => void) | ((pad: number) => () => void)>>;

function isDown(pad: Gamepad, button: PadButton): boolean {
  const [x = 0, y = 0] = pad.axes;
  const stick: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  return pad.buttons[BUTTONS[button]]?.pressed === true || (stick[button] ?? 0) > STICK_THRESHOLD;
}

function connectedPads(): Gamepad[] {
  // Absent over plain http in some browsers.
  return 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
}

/** Calls a binding when its button goes down, and the function it returns, if any, when it comes up. */
export function useGamepad(bindings: PadBindings): void {
  const press = useEffectEvent((button: PadButton, pad: number) => bindings[button]?.(pad) ?? undefined);

  useEffect(() => {
    const held = new Map<string, Binding['release']>();
    let request = 0;

    function poll(acting: boolean): void {
      const pads = connectedPads();
      const down = new Set<string>();
      pads.forEach((pad, index) => {
        for (const button of Object.keys(BUTTONS) as PadButton[]) {
          if (!isDown(pad, button)) continue;
          const name = `${index}:${button}`;
          down.add(name);
          if (!held.has(name)) held.set(name, acting ? press(button, index) : undefined);
        }
      });
      for (const [name, release] of held) {
        if (down.has(name)) continue;
        held.delete(name);
        release?.();
      }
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
