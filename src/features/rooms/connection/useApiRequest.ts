import { useEffect, useState } from 'react';
import type { ApiResult } from './roomServer';

/** Returns the result of `ask` (null until the first arrives) and a function that asks again. `ask` must be stable. */
export function useApiRequest<T>(
  ask: () => Promise<ApiResult<T>>,
  everyMs?: number,
): [ApiResult<T> | null, () => void] {
  const [answer, setAnswer] = useState<ApiResult<T> | null>(null);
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
