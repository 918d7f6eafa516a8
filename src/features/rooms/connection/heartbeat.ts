const PING_MS = 4000;
/** A socket that a phone took out of reach stays "open" for minutes. This many silent beats mean it is dead. */
const SILENT_BEATS = 3;

export interface Heartbeat {
  heard(): void;
  stop(): void;
}

/** Counts beats and not time, so that a hidden tab's slowed timers do not pass for silence. */
export function startHeartbeat(ping: () => void, onDead: () => void): Heartbeat {
  let silentBeats = 0;
  const timer = setInterval(() => (++silentBeats > SILENT_BEATS ? onDead() : ping()), PING_MS);
  return {
    heard() {
      silentBeats = 0;
    },
    stop: () => clearInterval(timer),
  };
}
