import type { ReactElement } from 'react';
import { withHonorific } from '../../../../platform/honorific';
import { defineTexts, useTexts } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import type { ShownWord } from '../../rules/view';
import { Avatar } from '../../../../features/rooms/players/Avatar';
import styles from './Cover.module.css';

const TEXTS = defineTexts({
  en: { pick: 'Pick a word to draw', picking: (name: string) => `${name} is picking a word…` },
  ko: {
    pick: '그릴 단어를 골라 주세요',
    picking: (name) => `${withHonorific(name)}이 단어를 고르고 있어요…`,
  },
});

export interface WordChoiceProps {
  drawerName: string;
  /** Null for everyone but the drawer. */
  choices: readonly ShownWord[] | null;
  onChoose(index: number): void;
}

/** Covers the canvas while the drawer picks. No choice takes the focus: a late Enter from the chat would pick it. */
export function WordChoice({ drawerName, choices, onChoose }: WordChoiceProps): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <div className={styles.cover} data-tone="light">
      {!choices && (
        <span className={styles.thinker}>
          <Avatar name={drawerName} size="4em" />
        </span>
      )}
      <h2 className={styles.title}>{choices ? texts.pick : texts.picking(drawerName)}</h2>
      {choices && (
        <div className={styles.choices}>
          {choices.map(({ text, meaning }, index) => (
            <Button
              key={index}
              data-testid="word-choice"
              variant="primary"
              // The second click of a double click on Start or Play again can land here.
              onClick={({ detail }) => detail < 2 && onChoose(index)}
            >
              {text}
              {meaning && <small>{meaning}</small>}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
