import { landingStep } from '../mode';
import type { Item } from '../run';
import { hurtsBoss } from './boss';
import { placeInOrder } from './orders';
import type { Boss } from './stage';
import type { Order } from './state';

/** Whether an item matters more than others: the customer is waiting for it, or it hurts a boss whom not all fruit hurts. */
export function isWanted(item: Item, order: Order | null, boss: Boss | undefined): boolean {
  if (item.passed) return false;
  if (order && landingStep(item) <= order.untilStep && placeInOrder(order, item.kind) >= 0) return true;
  return boss !== undefined && boss.weakness !== 'fruit' && hurtsBoss(boss, item);
}
