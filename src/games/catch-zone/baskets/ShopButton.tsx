import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { balanceOf, owns } from '../../../features/wallet/ledger';
import { walletSlot } from '../../../features/wallet/wallet';
import { useTexts } from '../../../platform/language';
import { useSlot } from '../../../platform/storage/slot';
import { Button, type ButtonProps } from '../../../ui/Button';
import { BasketArt } from '../components/field/BasketArt';
import { BASKETS } from './catalogue';
import { Shop } from './Shop';
import styles from './Shop.module.css';
import { SHOP_TEXTS } from './texts';
import { useWornBasket } from './worn';

/** Opens the shop. It shows the basket that is worn, and a mark while a new one can be afforded. */
export function ShopButton({ className, size }: Pick<ButtonProps, 'className' | 'size'>): ReactElement {
  const texts = useTexts(SHOP_TEXTS);
  const wallet = useSlot(walletSlot);
  const { look } = useWornBasket();
  const [open, setOpen] = useState(false);
  const canBuy = BASKETS.some((basket) => !owns(wallet, basket) && basket.price <= balanceOf(wallet));
  return (
    <>
      <Button
        size={size}
        className={clsx(styles.opener, className)}
        data-testid="open-shop"
        onClick={() => setOpen(true)}
      >
        <BasketArt look={look} />
        {texts.title}
        {canBuy && (
          <span role="img" aria-label={texts.canBuy} className={styles.mark}>
            !
          </span>
        )}
      </Button>
      {open && <Shop onClose={() => setOpen(false)} />}
    </>
  );
}
