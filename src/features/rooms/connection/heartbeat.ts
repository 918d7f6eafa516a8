const PING_MS = 4000;
/** A socket stays "open" for minutes after a phone loses its network. This many unanswered pings mean it is dead. */
const SILENT_BEATS = 3;

export interface Heartbeat {
  heard(): void;
  stop(): void;
}

/** Counts pings and not time, so that a hidden tab's throttled timers are not mistaken for a dead connection. */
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
