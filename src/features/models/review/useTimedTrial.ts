import { useEffect, useState } from 'react';

export const TRIAL_SECONDS = 15;

/** Whether a model is being tried. When `limited`, a trial ends by itself, and `again` starts another. */
export function useTimedTrial(limited: boolean): { trying: boolean; again(): void } {
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!limited || over) return undefined;
    const timer = setTimeout(() => setOver(true), TRIAL_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [limited, over]);
  return { trying: !over, again: () => setOver(false) };
}
