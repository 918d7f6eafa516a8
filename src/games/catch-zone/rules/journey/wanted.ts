import { landingStep } from '../mode';
import type { Item } from '../run';
import { hurtsBoss } from './boss';
import { placeInOrder } from './orders';
import type { Boss } from './stage';
import type { Order } from './state';

/** Whether an item is highlighted: the customer wants it, or it hurts a boss whom only certain fruit hurts. */
export function isWanted(item: Item, order: Order | null, boss: Boss | undefined): boolean {
  if (item.passed) return false;
  if (order && landingStep(item) <= order.untilStep && placeInOrder(order, item.kind) >= 0) return true;
  return boss !== undefined && boss.weakness !== 'fruit' && hurtsBoss(boss, item);
}
