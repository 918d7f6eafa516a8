import { useEffect, useEffectEvent } from 'react';

function isSwitchKey({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (code === 'Space' || code.endsWith('Enter')) && !ctrlKey && !metaKey && !altKey;
}

/** While `wanted()` is true, Space and Enter call `press` and never reach the page. */
export function useSwitch(wanted: () => boolean, press: () => void): void {
  const isWanted = useEffectEvent(wanted);
  const onPress = useEffectEvent(press);
  useEffect(() => {
    /** The key that made a press. Its events are swallowed until it is released, even if the screen changes. */
    let taken: string | null = null;
    function onKey(event: KeyboardEvent): void {
      const begins = event.type === 'keydown' && !event.repeat;
      if (begins) taken = isSwitchKey(event) && isWanted() ? event.code : null;
      if (event.code !== taken) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (begins) onPress();
    }
    const listening = new AbortController();
    for (const type of ['keydown', 'keyup'] as const) {
      window.addEventListener(type, onKey, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

/** During a run: calls back on Enter, and on Space unless the game has used it. */
export function useSpareSwitch(enabled: boolean, onSwitch: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const used = event.code === 'Space' && event.defaultPrevented;
    if (isSwitchKey(event) && !event.repeat && !used) onSwitch();
  });
  useEffect(() => {
    if (!enabled) return undefined;
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [enabled]);
}
