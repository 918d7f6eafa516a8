import type { Stepped } from '../mode';
import type { Fruit, Item, ItemKind } from '../run';
import { JOURNEY } from '../tuning';
import { journeyOf, updateJourney } from './accessors';
import type { Order } from './state';

/** The place in the order that a catch of this kind would fill, or -1. */
export function placeInOrder(order: Order | null, kind: ItemKind): number {
  return order?.wants.findIndex((wanted, index) => wanted === kind && !order.got[index]) ?? -1;
}

export function placeOrder({ run, events }: Stepped, wants: readonly Fruit[], untilStep: number): void {
  const number = journeyOf(run).customers + 1;
  updateJourney(run, { customers: number, order: { number, wants, got: wants.map(() => false), untilStep } });
  events.push({ type: 'orderPlaced' });
}

/** Hands a caught fruit to the customer, who takes the three in any order. True if that completes it. */
export function serveCustomer({ run, events }: Stepped, item: Item): boolean {
  const { order } = journeyOf(run);
  const place = placeInOrder(order, item.kind);
  if (!order || place < 0) return false;
  const got = order.got.with(place, true);
  updateJourney(run, { order: { ...order, got } });
  if (got.includes(false)) return false;
  run.score += JOURNEY.order.points;
  events.push({ type: 'orderServed', item, points: JOURNEY.order.points });
  return true;
}

export function advanceOrder({ run, events }: Stepped): void {
  const { order } = journeyOf(run);
  if (!order || run.step < order.untilStep) return;
  updateJourney(run, { order: null });
  if (order.got.includes(false)) events.push({ type: 'orderLapsed' });
}
