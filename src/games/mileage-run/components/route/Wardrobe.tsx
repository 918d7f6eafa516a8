import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { balanceOf, owns, type Wallet } from '../../../../features/wallet/ledger';
import { Mileage } from '../../../../features/wallet/Mileage';
import { playSound } from '../../../../platform/audio/sound';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import { Hint, Panel } from '../../../../ui/Panel';
import { OUTFITS, type Outfit } from '../../passport/outfits';
import { productOf } from '../../passport/wardrobe';
import { ROUTE_TEXTS } from '../../routeTexts';
import { PURCHASE_SOUND } from '../../sounds';
import styles from './route.module.css';
import { TravellerPortrait } from './TravellerPortrait';

export interface WardrobeProps {
  wallet: Wallet;
  wearing: Outfit;
  /** Wear it, and buy it first if need be. */
  onChoose(outfit: Outfit): void;
}

function Hanger({ outfit, wallet, wearing, onChoose }: WardrobeProps & { outfit: Outfit }): ReactElement {
  const texts = useTexts(ROUTE_TEXTS);
  const language = useLanguage();
  const name = outfit.name[language];
  const worn = wearing === outfit;
  const owned = owns(wallet, productOf(outfit));
  const short = owned ? 0 : outfit.price - balanceOf(wallet);
  const verb = worn ? texts.wearing : texts.wear;

  function choose(): void {
    if (!owned) playSound(PURCHASE_SOUND);
    onChoose(outfit);
  }

  return (
    <li data-testid="outfit" data-outfit={outfit.id} data-worn={worn}>
      <TravellerPortrait outfit={outfit} />
      <h3>{name}</h3>
      <Button
        icon={worn ? Check : undefined}
        aria-pressed={owned ? worn : undefined}
        aria-label={owned ? `${verb}: ${name}` : texts.buy(name, outfit.price.toLocaleString(language))}
        disabled={short > 0}
        onClick={choose}
      >
        {owned ? verb : <Mileage amount={outfit.price} />}
      </Button>
      {short > 0 && <Hint>{texts.short(short.toLocaleString(language))}</Hint>}
    </li>
  );
}

export function Wardrobe(props: WardrobeProps): ReactElement {
  const texts = useTexts(ROUTE_TEXTS);
  return (
    <Panel aria-label={texts.outfits}>
      <h2>{texts.outfits}</h2>
      <ul className={styles.outfits}>
        {OUTFITS.map((outfit) => (
          <Hanger key={outfit.id} outfit={outfit} {...props} />
        ))}
      </ul>
    </Panel>
  );
}
