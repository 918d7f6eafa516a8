import { memo, type ReactElement } from 'react';
import bell from 'sprite:bell';
import party from 'sprite:party-popper';
import { useLanguage, useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import type { ChatEntry } from '../rules/view';
import { CHAT, shownText } from '../texts/chat';
import { describeNote } from '../texts/systemNotes';
import styles from './GameChat.module.css';

export interface ChatLineProps {
  entry: ChatEntry;
  mine: boolean;
  /** Does not say who wrote it. */
  nameless?: boolean;
}

function ChatLineContent({ entry, mine, nameless }: ChatLineProps): ReactElement {
  const language = useLanguage();
  const texts = useTexts(CHAT);
  if (entry.kind === 'system') {
    return (
      <p data-testid="chat-message" data-kind="system" className={styles.line}>
        <Sprite src={bell} className={styles.mark} />
        <span>{describeNote(entry.note, language)}</span>
      </p>
    );
  }
  const near = entry.near && (mine ? texts.near[entry.near] : texts.close);
  return (
    <p data-testid="chat-message" data-kind={entry.kind} className={styles.line}>
      {entry.kind === 'correct' && <Sprite src={party} alt={texts.correct} className={styles.mark} />}
      {entry.kind === 'wrong' && <span role="img" aria-label={texts.wrong} className={styles.dot} />}
      <span>
        {!nameless && (
          <b>
            <bdi>{entry.name}</bdi>:{' '}
          </b>
        )}
        <bdi>{shownText(entry, texts)}</bdi>
        {entry.points !== undefined && <span className={styles.points}> +{entry.points}</span>}
        {near && <em className={styles.near}> {near}</em>}
        {entry.solversOnly && <em className={styles.secret}> {texts.solversOnly}</em>}
      </span>
    </p>
  );
}

/** One message, guess or note in the chat. */
export const ChatLine = memo(ChatLineContent);
