import * as v from 'valibot';
import { owns } from '../../../features/wallet/ledger';
import { buy, walletSlot } from '../../../features/wallet/wallet';
import { defineSlot, useSlot } from '../../../platform/storage/slot';
import { BASKETS, FIRST_BASKET, type BasketProduct } from './catalogue';

const WornSchema = v.object({
  key: v.string(),
  /** When it was chosen, in milliseconds since 1970. When two copies are merged, the later choice wins. */
  chosenAt: v.pipe(v.number(), v.safeInteger()),
});

export const wornSlot = defineSlot<v.InferOutput<typeof WornSchema>>({
  key: 'basket',
  version: 1,
  schema: WornSchema,
  fallback: { key: FIRST_BASKET.key, chosenAt: 0 },
  merge: (mine, theirs) =>
    (theirs.chosenAt - mine.chosenAt || Number(theirs.key > mine.key)) > 0 ? theirs : mine,
});

/** The basket that the player wears in every mode. */
export function useWornBasket(): BasketProduct {
  const { key } = useSlot(wornSlot);
  const wallet = useSlot(walletSlot);
  return BASKETS.find((basket) => basket.key === key && owns(wallet, basket)) ?? FIRST_BASKET;
}

/** Puts a basket on, buying it first if need be. Nothing changes if it costs more than the balance. */
export function buyAndWear(basket: BasketProduct): void {
  if (!buy(basket)) return;
  // Always later than the saved choice, which may have been imported from a computer whose clock is ahead.
  wornSlot.update(({ chosenAt }) => ({ key: basket.key, chosenAt: Math.max(Date.now(), chosenAt + 1) }));
}
