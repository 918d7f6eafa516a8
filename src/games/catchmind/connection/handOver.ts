import type { Ticket } from '../protocol';

let waiting: Ticket | undefined;

/** Leaves a ticket that was just issued for the room's page, which would otherwise ask for another. */
export function handOver(ticket: Ticket): void {
  waiting = ticket;
}

/** A ticket works once. */
export function takeHandedOver(code: string): Ticket | undefined {
  const ticket = waiting?.code === code ? waiting : undefined;
  waiting = undefined;
  return ticket;
}
