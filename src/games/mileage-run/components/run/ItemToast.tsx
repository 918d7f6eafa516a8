import { m } from 'framer-motion';
import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import { pictureUrl } from '../../render/pictures';
import type { ItemKind } from '../../rules/course';
import { RUN_TEXTS } from '../../texts';
import styles from './messages.module.css';

export function ItemToast({ item }: { item: ItemKind }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  return (
    <m.p role="status" className={styles.toast} initial={{ scale: 0.5, y: 24 }} animate={{ scale: 1, y: 0 }}>
      <Sprite src={pictureUrl(`pickups/${item}.svg`)} alt={texts.items[item]} size="1.4em" />
      {texts.effects[item]}
    </m.p>
  );
}
