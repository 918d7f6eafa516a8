import type { ReactElement } from 'react';
import { useSlot } from '../../platform/storage/slot';
import { balanceOf } from './ledger';
import { Mileage } from './Mileage';
import { walletSlot } from './wallet';
import styles from './wallet.module.css';

/** The mileage that the player can spend, for a page's header. It follows the wallet, in other tabs too. */
export function Balance(): ReactElement {
  return <Mileage amount={balanceOf(useSlot(walletSlot))} className={styles.balance} testId="mileage" />;
}
