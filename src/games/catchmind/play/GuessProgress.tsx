import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { ProgressBar } from '../../../ui/ProgressBar';
import { drawerId } from '../selectors';
import { contestants } from '../../../rooms/roster';
import type { RoomView } from '../rules/view';
import styles from './GuessProgress.module.css';

const TEXTS = defineTexts({
  en: {
    solved: (count: number, of: number) => `${count} of ${of} got it`,
    join: 'Room code',
  },
  ko: {
    solved: (count, of) => `${of}명 중 ${count}명 정답`,
    join: '방 코드',
  },
});

/** Takes the tools' place for those who do not draw. On a projector it tells latecomers the code. */
export function GuessProgress({ view }: { view: RoomView }): ReactElement {
  const texts = useTexts(TEXTS);
  const guessers = contestants(view).filter(({ id }) => id !== drawerId(view));
  const solved = guessers.filter((player) => player.solved).length;
  const label = texts.solved(solved, guessers.length);
  return (
    <div className={styles.row}>
      <span>{label}</span>
      <ProgressBar label={label} value={solved / Math.max(guessers.length, 1)} className={styles.bar} />
      <span>
        {texts.join} <code>{view.code}</code>
      </span>
    </div>
  );
}
