import type { ClientMessage } from './protocol';
import { LIMITS } from './rules/limits';

/** A stroke in progress goes out thirty times a second, however fast the pointer reports. */
export const BATCH_MS = 33;

export interface Outbox {
  send(message: ClientMessage): void;
  /** The points that have not gone out yet. */
  waiting(): ClientMessage[];
}

/** Wraps `send` so that the points of a stroke travel in batches. The order of messages is kept. */
export function createOutbox(send: (message: ClientMessage) => void): Outbox {
  let batch: { turn: number; points: number[] } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    if (!batch) return;
    const { turn, points } = batch;
    batch = null;
    while (points.length > 0) {
      send({ type: 'draw', turn, op: { op: 'more', points: points.splice(0, LIMITS.batchPoints * 2) } });
    }
  }

  return {
    send(message) {
      if (message.type !== 'draw' || message.op.op !== 'more') {
        flush();
        send(message);
      } else if (batch) {
        batch.points.push(...message.op.points);
      } else {
        batch = { turn: message.turn, points: [...message.op.points] };
        timer = setTimeout(flush, BATCH_MS);
      }
    },
    waiting: () =>
      batch ? [{ type: 'draw', turn: batch.turn, op: { op: 'more', points: batch.points } }] : [],
  };
}
