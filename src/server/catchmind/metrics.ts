import { Counter, Gauge, type Registry } from 'prom-client';

/** Plain numbers, read when Prometheus asks: counting a stroke must cost next to nothing. */
export interface Tally {
  received: number;
  sent: number;
  roomsCreated: number;
  gamesStarted: number;
  errors: number;
  refusals: Map<string, number>;
}

export function createTally(): Tally {
  return { received: 0, sent: 0, roomsCreated: 0, gamesStarted: 0, errors: 0, refusals: new Map() };
}

export function countRefusal(tally: Tally, reason: string): void {
  tally.refusals.set(reason, (tally.refusals.get(reason) ?? 0) + 1);
}

type Levels = Record<'rooms' | 'games' | 'connections' | 'draining' | 'redisDown', () => number>;

/** Returns the function that takes the metrics out of the registry again. */
export function exposeMetrics(registry: Registry, tally: Tally, levels: Levels): () => void {
  const names: string[] = [];
  const describe = (suffix: string, help: string): { name: string; help: string; registers: Registry[] } => {
    names.push(`catchmind_${suffix}`);
    return { name: `catchmind_${suffix}`, help, registers: [registry] };
  };
  const gauge = (suffix: string, help: string, read: () => number): Gauge =>
    new Gauge({
      ...describe(suffix, help),
      collect() {
        this.set(read());
      },
    });
  const counter = (suffix: string, help: string, read: () => number): Counter =>
    new Counter({
      ...describe(suffix, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });

  gauge('rooms', 'Rooms in this process, empty ones included.', levels.rooms);
  gauge('games', 'Rooms in which a game is running.', levels.games);
  gauge('connections', 'Open player sockets.', levels.connections);
  gauge('draining', '1 while the process waits for its games to finish.', levels.draining);
  gauge('redis_down', '1 while a configured Redis does not answer.', levels.redisDown);
  counter('rooms_created_total', 'Rooms created.', () => tally.roomsCreated);
  counter('games_started_total', 'Games started.', () => tally.gamesStarted);
  counter('messages_received_total', 'Messages from players.', () => tally.received);
  counter('messages_sent_total', 'Messages to players.', () => tally.sent);
  counter('errors_total', 'Faults inside a room or a request.', () => tally.errors);
  new Counter({
    ...describe('refusals_total', 'Messages and requests refused.'),
    labelNames: ['reason'],
    collect() {
      this.reset();
      for (const [reason, count] of tally.refusals) this.inc({ reason }, count);
    },
  });
  return () => names.forEach((name) => registry.removeSingleMetric(name));
}
