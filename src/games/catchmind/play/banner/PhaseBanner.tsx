import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../../platform/language';
import type { RoomView } from '../../rules/view';
import { ROUND_ENDS } from '../../texts/game';
import styles from './Banner.module.css';
import { HintBar } from './HintBar';
import { WordBanner } from './WordBanner';

const TEXTS = defineTexts({
  en: { yourTurn: 'Your turn to draw!', getReady: 'Get ready to guess!', over: 'Thanks for playing!' },
  ko: { yourTurn: '내가 그릴 차례!', getReady: '맞힐 준비 하세요!', over: '모두 수고했어요!' },
});

/** The strip above the canvas. It is always there, so the canvas never moves. */
export function PhaseBanner({ view: { phase, meId } }: { view: RoomView }): ReactElement {
  const texts = useTexts(TEXTS);
  const ends = useTexts(ROUND_ENDS);
  if (phase.kind === 'drawing') {
    if (!phase.word) return <HintBar hint={phase.hint} />;
    return (
      <WordBanner word={phase.word.text} meaning={phase.word.meaning} solved={phase.drawerId !== meId} />
    );
  }
  const choosing = phase.kind === 'choosing' && (phase.drawerId === meId ? texts.yourTurn : texts.getReady);
  return (
    <div className={styles.banner}>
      <span className={styles.message}>
        {choosing || (phase.kind === 'reveal' ? ends[phase.reason] : texts.over)}
      </span>
    </div>
  );
}
