import { defineSlot, peekSlot } from '../../platform/storage/slot';
import {
  balanceOf,
  EMPTY_WALLET,
  mergeWallets,
  owns,
  WalletSchema,
  withEarning,
  withPurchase,
  withReward,
  type Product,
  type Wallet,
} from './ledger';
import { PassportMileageSchema, walletOfPassport, type PassportMileage } from './passportMileage';

const VISIT = crypto.getRandomValues(new Uint32Array(2)).join('-');

export const walletSlot = defineSlot<Wallet>({
  key: 'wallet',
  version: 1,
  schema: WalletSchema,
  fallback: EMPTY_WALLET,
  merge: mergeWallets,
});

/** Pays for something that can be done again and again, such as a run. */
export function earn(amount: number): void {
  walletSlot.update((wallet) => withEarning(wallet, VISIT, amount));
}

/**
 * Pays a one-time reward, which counts once even if it is earned in several tabs or browsers. `total` is all that `key`
 * has been worth so far. Only the unpaid part is added, so an endless series needs just one key. Returns the mileage
 * added.
 */
export function reward(key: string, total: number): number {
  let added = 0;
  walletSlot.update((wallet) => {
    const rewarded = withReward(wallet, key, total);
    added = balanceOf(rewarded) - balanceOf(wallet);
    return rewarded;
  });
  return added;
}

/** Returns whether the product is now owned. What is owned already costs nothing. */
export function buy(product: Product): boolean {
  walletSlot.update((wallet) => withPurchase(wallet, product));
  return owns(walletSlot.get(), product);
}

/** Merges in what a passport holds from the first release. Doing it again adds nothing. */
export function takeOverMileage(passport: PassportMileage): void {
  const merge = (wallet: Wallet): Wallet => mergeWallets(wallet, walletOfPassport(passport));
  const wallet = walletSlot.get();
  if (JSON.stringify(merge(wallet)) !== JSON.stringify(wallet)) walletSlot.update(merge);
}

// Read here because Catch Zone may be the first game opened after an upgrade, and it loads no Mileage Run code.
const storedPassport = peekSlot({ key: 'mileage-run', version: 1, schema: PassportMileageSchema });
if (storedPassport) takeOverMileage(storedPassport);
