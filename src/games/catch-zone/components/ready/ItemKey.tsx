import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import { FRUITS, isFruit, SPECIALS, type ItemKind } from '../../rules/run';
import { TUNING } from '../../rules/tuning';
import { ZONE_TEXTS } from '../../texts';
import { ITEM_SPRITES } from '../field/itemArt';
import styles from '../menus.module.css';

/** What falls and what it does: the fruit, or in Arcade the special items. */
export function ItemKey({ arcade }: { arcade: boolean }): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const kinds: ItemKind[] = [...(arcade ? SPECIALS : FRUITS), 'bomb'];
  return (
    <ul className={styles.itemKey}>
      {kinds.map((kind) => (
        <li key={kind}>
          <Sprite src={ITEM_SPRITES[kind]} size="2rem" alt={texts.items[kind]} />
          {isFruit(kind) ? `+${TUNING.points[kind]}` : texts.effects[kind]}
        </li>
      ))}
    </ul>
  );
}
