export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

/** What the shared frame asks of a game. Each is called only in the phases named. */
export interface PlayCommands {
  /** Ready, paused or over → countdown, on a new run. */
  start(): void;
  /** Countdown → playing. */
  go(): void;
  /** Countdown or playing → paused. */
  pause(): void;
  /** Paused → countdown. */
  resume(): void;
  /** Paused → ready. */
  quit(): void;
}

export function isUnderWay(phase: Phase): boolean {
  return phase === 'countdown' || phase === 'playing';
}
