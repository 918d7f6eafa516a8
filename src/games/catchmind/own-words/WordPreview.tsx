import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import { OWN_WORDS } from '../texts/ownWords';
import type { WordFile } from '../words/wordFile';
import styles from '../lobby/forms.module.css';

export type Reading = WordFile | { ok: false; problem: 'unreadable'; line: null; value: null };

const QUOTED_CHARACTERS = 60;

/** A list as the game understood it, or what is wrong with it and where. */
export function WordPreview({ reading, fileName }: { reading: Reading; fileName?: string }): ReactElement {
  const texts = useTexts(OWN_WORDS);
  if (!reading.ok) {
    const { line, value, problem } = reading;
    const place = [fileName, line !== null && texts.line(line), value?.slice(0, QUOTED_CHARACTERS)];
    return (
      <Notice tone="error" title={place.filter(Boolean).join(' · ')}>
        {texts.problems[problem]}
      </Notice>
    );
  }
  const { words, duplicates, header } = reading;
  const facts = [
    fileName,
    texts.count(words.length),
    duplicates > 0 && texts.duplicates(duplicates),
    header && texts.header(header.join(', ')),
  ];
  return (
    <div className={styles.field}>
      <p role="status">{facts.filter(Boolean).join(' · ')}</p>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it */}
      <div role="region" aria-label={texts.preview} tabIndex={0} className={styles.scroll}>
        <table data-testid="word-preview">
          <thead>
            <tr>
              <th>{texts.word}</th>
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
    </div>
  );
}
