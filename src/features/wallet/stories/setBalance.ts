import { EMPTY_WALLET, withEarning } from '../ledger';
import { walletSlot } from '../wallet';

/** Starts a story's wallet afresh with this much mileage. */
export function setBalance(amount: number): void {
  walletSlot.update(() => withEarning(EMPTY_WALLET, 'sample', amount));
}
