import { Moon, PersonStanding } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import styles from './handsFree.module.css';
import { openSetup, useHandsFree } from './handsFreeStore';
import { HANDS_FREE_TEXTS } from './texts';
import { useMenuMethods } from './menuMethods';

export const isRestingPlace = (control: Element): boolean => control.matches(`.${styles.rest}`);
export const isSetupButton = (control: Element): boolean => control.matches(`.${styles.setup}`);

/** The Rest button (only with dwell) and the button that opens the set-up. Their labels show where there is room. */
export function HeadButtons(): ReactElement {
  const texts = useTexts(HANDS_FREE_TEXTS);
  const { press } = useMenuMethods();
  const resting = useHandsFree((state) => state.resting);
  return (
    <>
      {press === 'dwell' && (
        <Button
          size="small"
          icon={Moon}
          className={styles.rest}
          aria-label={texts.rest}
          aria-pressed={resting}
          onClick={() => useHandsFree.setState({ resting: !resting })}
        >
          {texts.rest}
        </Button>
      )}
      <Button
        size="small"
        icon={PersonStanding}
        className={styles.setup}
        aria-label={texts.setup}
        onClick={openSetup}
      >
        {texts.setup}
      </Button>
    </>
  );
}
