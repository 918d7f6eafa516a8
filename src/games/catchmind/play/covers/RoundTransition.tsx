import { m } from 'framer-motion';
import type { ReactElement } from 'react';
import check from 'sprite:check-mark-button';
import { defineTexts, useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import type { RoundEnd, ShownWord } from '../../rules/view';
import { ROUND_ENDS } from '../../texts/game';
import { Avatar } from '../../../../features/rooms/players/Avatar';
import styles from './Cover.module.css';

const TEXTS = defineTexts({
  en: { answer: 'Answer:', next: 'Next drawer:', results: 'The results are next!' },
  ko: { answer: '정답:', next: '다음 출제자:', results: '곧 최종 순위를 발표해요!' },
});

const COUNT_FROM = 3;

export interface RoundTransitionProps {
  /** Null if the round ended before one was picked. */
  word: ShownWord | null;
  /** Said when there is no word. */
  reason?: RoundEnd;
  secondsLeft: number;
  /** Null after the last round. */
  nextDrawerName: string | null;
}

/** Covers the canvas between rounds. It fades out inside `AnimatePresence`. */
export function RoundTransition(props: RoundTransitionProps): ReactElement {
  const { word, reason = 'drawer-left', secondsLeft, nextDrawerName } = props;
  const texts = useTexts(TEXTS);
  const ends = useTexts(ROUND_ENDS);
  const count = Math.min(Math.max(secondsLeft, 1), COUNT_FROM);
  return (
    <m.div
      data-testid="round-transition"
      className={styles.cover}
      data-tone="dark"
      initial={{ opacity: 0 }}
      animate={{ opacity: 1 }}
      exit={{ opacity: 0 }}
      transition={{ duration: 0.3 }}
    >
      <h2 className={styles.answer}>
        {word ? (
          <>
            <Sprite src={check} size="1em" /> {texts.answer} <strong>{word.text}</strong>
            {word.meaning && <small> {word.meaning}</small>}
          </>
        ) : (
          ends[reason]
        )}
      </h2>
      <span key={count} data-testid="countdown" className={styles.count}>
        {count}
      </span>
      <p className={styles.next}>
        {nextDrawerName === null ? (
          texts.results
        ) : (
          <>
            {texts.next} <Avatar name={nextDrawerName} /> {nextDrawerName}
          </>
        )}
      </p>
    </m.div>
  );
}
