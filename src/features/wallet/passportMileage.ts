import * as v from 'valibot';
import { Amount } from './earnings';
import { EMPTY_WALLET, type Wallet } from './ledger';

/** The first release kept mileage in Mileage Run's passport. These fields stay there, and no longer change. */
export const PassportMileageSchema = v.object({
  /** All mileage earned, by the browser that earned it. */
  earned: v.record(v.string(), Amount),
  /** The price paid for each outfit, by its id. */
  bought: v.record(v.string(), Amount),
});

export type PassportMileage = v.InferOutput<typeof PassportMileageSchema>;

export function outfitKey(id: string): string {
  return `outfit/${id}`;
}

export function walletOfPassport({ earned, bought }: PassportMileage): Wallet {
  return {
    ...EMPTY_WALLET,
    earned: Object.fromEntries(
      Object.entries(earned).map(([browser, total]) => [browser, { older: { upTo: 0, total }, recent: {} }]),
    ),
    bought: Object.fromEntries(Object.entries(bought).map(([id, price]) => [outfitKey(id), price])),
  };
}
