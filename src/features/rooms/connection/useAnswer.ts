import { useEffect, useState } from 'react';
import type { Answer } from './roomServer';

/** The server's answer to `ask`, null until the first comes, and a way to ask again. `ask` must be stable. */
export function useAnswer<T>(
  ask: () => Promise<Answer<T>>,
  everyMs?: number,
): [Answer<T> | null, () => void] {
  const [answer, setAnswer] = useState<Answer<T> | null>(null);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    let wanted = true;
    const look = (): void => void ask().then((next) => wanted && setAnswer(next));
    const timer = everyMs === undefined ? undefined : setInterval(() => document.hidden || look(), everyMs);
    look();
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [ask, everyMs, tries]);

  function askAgain(): void {
    setAnswer(null);
    setTries(tries + 1);
  }

  return [answer, askAgain];
}
