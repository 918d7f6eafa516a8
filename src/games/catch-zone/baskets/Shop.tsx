import { Check, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { balanceOf, owns } from '../../../features/wallet/ledger';
import { Mileage } from '../../../features/wallet/Mileage';
import { walletSlot } from '../../../features/wallet/wallet';
import { useLanguage, useTexts } from '../../../platform/language';
import { useSlot } from '../../../platform/storage/slot';
import { IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Panel';
import { BasketArt } from '../components/field/BasketArt';
import { BASKETS, type BasketProduct } from './catalogue';
import { PurchaseDialog } from './PurchaseDialog';
import styles from './Shop.module.css';
import { SHOP_TEXTS } from './texts';
import { buyAndWear, useWornBasket } from './worn';

export interface ShopProps {
  onClose(): void;
}

/** Every basket, in a dialog. Pressing an owned one wears it, and pressing any other opens the purchase dialog. */
export function Shop({ onClose }: ShopProps): ReactElement {
  const texts = useTexts(SHOP_TEXTS);
  const language = useLanguage();
  const wallet = useSlot(walletSlot);
  const worn = useWornBasket();
  const [offered, setOffered] = useState<BasketProduct | null>(null);
  const balance = balanceOf(wallet);

  return (
    <>
      <Dialog title={texts.title} onClose={onClose} className={styles.shop} data-testid="shop">
        <div className={styles.corner}>
          <Mileage amount={balance} testId="shop-mileage" />
          <IconButton label={texts.close} icon={X} onClick={onClose} />
        </div>
        <Hint>{texts.owned(BASKETS.filter((basket) => owns(wallet, basket)).length, BASKETS.length)}</Hint>
        <div className={styles.baskets}>
          {BASKETS.map((basket) => {
            const owned = owns(wallet, basket);
            return (
              <button
                key={basket.key}
                type="button"
                className={styles.card}
                data-testid="shop-basket"
                data-basket={basket.key}
                data-state={owned ? 'owned' : basket.price <= balance ? 'affordable' : 'dear'}
                aria-pressed={owned ? basket === worn : undefined}
                onClick={() => (owned ? buyAndWear(basket) : setOffered(basket))}
              >
                <BasketArt look={basket.look} />
                <span>{basket.name[language]}</span>{' '}
                <span className={styles.tag}>
                  {basket === worn && <Check aria-hidden size="1em" strokeWidth={3.5} />}
                  {owned ? texts[basket === worn ? 'wearing' : 'wear'] : <Mileage amount={basket.price} />}
                </span>
              </button>
            );
          })}
        </div>
      </Dialog>
      {offered && (
        <PurchaseDialog
          basket={offered}
          balance={balance}
          owned={owns(wallet, offered)}
          onBuy={() => buyAndWear(offered)}
          onClose={() => setOffered(null)}
        />
      )}
    </>
  );
}
