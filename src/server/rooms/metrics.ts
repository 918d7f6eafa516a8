import { Counter, Gauge, type Registry } from 'prom-client';

type Levels = Record<
  'rooms' | 'games' | 'connections' | 'draining' | 'redisDown' | 'memoryBytes',
  () => number
>;
export type RoomCounters = Record<'rooms' | 'games' | 'received' | 'sent' | 'errors' | 'refusals', Counter>;

/** They count the rooms of every game, under the name of the first. */
export function createRoomMetrics(registry: Registry, levels: Levels): RoomCounters {
  const registers = [registry];
  const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
    new Counter({ name: `catchmind_${name}_total`, help, labelNames, registers });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `catchmind_${name}`,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });

  gauge('rooms', 'Rooms in this process, empty ones included.', levels.rooms);
  gauge('games', 'Rooms in which a game is running.', levels.games);
  gauge('connections', 'Open player sockets.', levels.connections);
  gauge('draining', '1 while the process waits for its games to finish.', levels.draining);
  gauge('redis_down', '1 while a configured Redis does not answer.', levels.redisDown);
  gauge('drawing_memory_bytes', 'What drawings and word lists take of their budget.', levels.memoryBytes);
  return {
    rooms: counter('rooms_created', 'Rooms created.'),
    games: counter('games_started', 'Games started.'),
    received: counter('messages_received', 'Messages from players.'),
    sent: counter('messages_sent', 'Messages to players.'),
    errors: counter('errors', 'Faults inside a room or a request.'),
    refusals: counter('refusals', 'Messages and requests refused.', ['reason']),
  };
}
