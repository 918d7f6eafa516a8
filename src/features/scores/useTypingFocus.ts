import { useLayoutEffect } from 'react';

/** Just after a run, these keys are probably a late attempt to steer, and not the start of a name. */
const STEERING_KEYS = ['KeyA', 'KeyS', 'KeyD', 'KeyW'];
const LAST_STEERING_MS = 400;

/** Space is left out: it presses the focused button, and no name begins with it. */
function isTyping({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && !repeat && /^(\S|Process|Dead)$/u.test(key);
}

/** Sends typing anywhere on the page to the first empty name field, before the game takes it for its own keys. */
export function useTypingFocus(): void {
  useLayoutEffect(() => {
    const shownAtMs = performance.now();

    function onKeyDown(event: KeyboardEvent): void {
      const { target, code } = event;
      if (!isTyping(event)) return;
      if (target instanceof Element && target.closest('dialog, input, textarea, select')) return;
      if (STEERING_KEYS.includes(code) && performance.now() - shownAtMs < LAST_STEERING_MS) return;
      const fields = [...document.querySelectorAll<HTMLInputElement>('[data-name-field] input')];
      (fields.find(({ value }) => value === '') ?? fields.at(-1))?.focus();
      event.stopImmediatePropagation();
    }

    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
