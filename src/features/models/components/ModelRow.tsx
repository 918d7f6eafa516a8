import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Sprite } from '../../../ui/Sprite';
import { MODEL_TEXTS } from '../texts';
import styles from './ModelRow.module.css';

export interface ModelRowProps {
  name: string;
  sprite: string;
  steering?: boolean;
  /** Left out for a model that cannot be chosen. */
  onUse?(): void;
  tools?: ReactNode;
  children: ReactNode;
}

export function ModelRow({ name, sprite, steering, onUse, tools, children }: ModelRowProps): ReactElement {
  const texts = useTexts(MODEL_TEXTS);
  return (
    <li className={styles.row} aria-label={name} aria-current={steering || undefined}>
      <div className={styles.about}>
        <Sprite src={sprite} size="2.5rem" />
        <div>
          <strong>{name}</strong>
          {children}
        </div>
      </div>
      <div className={styles.tools}>
        {tools}
        {(onUse || steering) && (
          // One button in both states, so that the keyboard's focus stays on it.
          <Button
            size="small"
            className={styles.use}
            icon={steering ? Check : undefined}
            aria-label={steering ? undefined : texts.useNamed(name)}
            aria-disabled={steering}
            onClick={steering ? undefined : onUse}
          >
            {steering ? texts.steering : texts.use}
          </Button>
        )}
      </div>
    </li>
  );
}
