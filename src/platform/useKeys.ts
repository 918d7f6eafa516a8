import { useEffectEvent, useLayoutEffect } from 'react';

export interface Binding {
  press(): void;
  release?(): void;
}

/** By `event.code`, which is the same under a Korean input method and on AZERTY. */
export type KeyBindings = Readonly<Record<string, Binding | (() => void) | undefined>>;

function asBinding(bound: Binding | (() => void)): Binding {
  return typeof bound === 'function' ? { press: bound } : bound;
}

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog, textarea, select, [contenteditable]')) return true;
  if (target instanceof HTMLInputElement) {
    if (target.type === 'range') return code.startsWith('Arrow');
    if (target.type === 'radio' || target.type === 'checkbox') return code === 'Space';
    return true;
  }
  return (code.endsWith('Enter') || code === 'Space') && target.closest('button, a, summary') !== null;
}

/** Listens for keys on the whole page. Held keys do not repeat, and all are released when the window loses focus. */
export function useKeys(bindings: KeyBindings): void {
  const lookUp = useEffectEvent((code: string): Binding | undefined => {
    const bound = bindings[code];
    return bound && asBinding(bound);
  });

  // Before the paint, or a key pressed as the screen appears would be lost on a busy device.
  useLayoutEffect(() => {
    const held = new Map<string, Binding>();

    function onDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
      const binding = lookUp(event.code);
      if (!binding) return;
      event.preventDefault();
      if (event.repeat) return;
      held.set(event.code, binding);
      binding.press();
    }

    function onUp({ code }: { code: string }): void {
      held.get(code)?.release?.();
      held.delete(code);
    }

    function releaseAll(): void {
      for (const code of [...held.keys()]) onUp({ code });
    }

    const listening = new AbortController();
    window.addEventListener('keydown', onDown, listening);
    window.addEventListener('keyup', onUp, listening);
    window.addEventListener('blur', releaseAll, listening);
    return () => {
      listening.abort();
      releaseAll();
    };
  }, []);
}
