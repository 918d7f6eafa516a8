import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import styles from './ownWords.module.css';
import type { ListRefusal } from './reading/sheet';
import type { ParsedWords } from './reading/wordsOf';
import { OWN_WORDS } from './texts';

const QUOTED_CHARACTERS = 60;

export interface WordPreviewProps {
  /** Null before anything is typed or picked. */
  outcome: ParsedWords | ListRefusal | null;
  fileName: string | null;
  /** How many rows were left out, as headings or by the host. */
  leftOut: number;
}

/** A list as the game will play it, or what is wrong with it and where. */
export function WordPreview({ outcome, fileName, leftOut }: WordPreviewProps): ReactElement {
  const texts = useTexts(OWN_WORDS);
  if (!outcome) return <p className={styles.waiting}>{texts.waiting}</p>;
  if (!outcome.ok) {
    const { line, value, problem } = outcome;
    const place = [fileName, line !== null && texts.line(line), value?.slice(0, QUOTED_CHARACTERS)];
    return (
      <Notice tone="error" title={place.filter(Boolean).join(' · ')} className={styles.problem}>
        {texts.problems[problem]}
      </Notice>
    );
  }
  const { words, duplicates } = outcome;
  const facts = [
    fileName,
    texts.count(words.length),
    duplicates > 0 && texts.duplicates(duplicates),
    leftOut > 0 && texts.leftOut(leftOut),
  ];
  return (
    <>
      <p role="status" className={styles.facts}>
        {facts.filter(Boolean).join(' · ')}
      </p>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
      <div role="region" aria-label={texts.preview} tabIndex={0} className={styles.scroll}>
        <table data-testid="word-preview">
          <thead>
            <tr>
              <th>{texts.roles.word}</th>
              <th>{texts.answers}</th>
            </tr>
          </thead>
          <tbody>
            {words.map(([word, ...answers], row) => (
              <tr key={row}>
                <td>{word}</td>
                <td>{answers.join(', ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
