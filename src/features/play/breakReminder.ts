import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Phase } from './phase';

export const BREAK_AFTER_MINUTES = 15;
/** This long without head play is a break already. */
const RESTED_AFTER_MINUTES = 5;
const MINUTE_MS = 60_000;

/** Head play since the last break, in all games together. */
export const useHeadPlay = create(() => ({ playedMs: 0, lastPlayedAtMs: 0, breakSuggested: false }));

function addHeadPlay(fromMs: number, untilMs: number): void {
  useHeadPlay.setState(({ playedMs, lastPlayedAtMs }) => {
    const rested = fromMs - lastPlayedAtMs >= RESTED_AFTER_MINUTES * MINUTE_MS;
    return { playedMs: (rested ? 0 : playedMs) + untilMs - fromMs, lastPlayedAtMs: untilMs };
  });
}

/** Adds up the time played by head. Once it is long enough, suggests a break between this run and the next. */
export function useBreakReminder(phase: Phase, steersByHead: () => boolean): void {
  const byHead = useEffectEvent(steersByHead);
  useEffect(() => {
    if (phase === 'playing') {
      const fromMs = Date.now();
      return () => void (byHead() && addHeadPlay(fromMs, Date.now()));
    }
    if (phase === 'countdown') useHeadPlay.setState({ breakSuggested: false });
    else if (phase !== 'paused' && useHeadPlay.getState().playedMs >= BREAK_AFTER_MINUTES * MINUTE_MS) {
      useHeadPlay.setState({ playedMs: 0, breakSuggested: true });
    }
    return undefined;
  }, [phase]);
}
