import { Check, Pencil, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { drawerId } from '../roomFacts';
import { contestants } from '../rules/roster';
import type { RoomView } from '../rules/view';
import { GAME } from '../texts/game';
import { Avatar } from '../../../features/rooms/players/Avatar';
import styles from './Scoreboard.module.css';

const TEXTS = defineTexts({
  en: { scores: 'Scores', drawing: 'drawing', solved: 'got it', away: 'disconnected' },
  ko: { scores: '점수판', drawing: '그리는 중', solved: '정답', away: '연결 끊김' },
});

const MARKS = { drawing: Pencil, solved: Check, away: WifiOff };

/** Best first. In a long list the viewer's own row sticks to the edge, so it is never out of sight. */
export function Scoreboard({ view }: { view: RoomView }): ReactElement {
  const texts = useTexts(TEXTS);
  const { you } = useTexts(GAME);
  const players = contestants(view).sort((a, b) => b.score - a.score);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <ol aria-label={texts.scores} tabIndex={0} className={styles.board}>
      {players.map(({ id, name, score, solved, connected }) => {
        const state =
          (!connected && 'away') || (id === drawerId(view) && 'drawing') || (solved && 'solved') || undefined;
        const Mark = state && MARKS[state];
        return (
          <li
            key={id}
            data-testid="standing"
            data-value={score}
            data-state={state}
            data-me={id === view.meId || undefined}
          >
            <span className={styles.rank}>{players.findIndex((other) => other.score === score) + 1}</span>
            <Avatar name={name} />
            <span className={styles.name} title={name}>
              {name}
              {id === view.meId && <span className={styles.you}> ({you})</span>}
            </span>
            {Mark && <Mark role="img" aria-label={texts[state]} size="1em" strokeWidth={3} />}
            <span key={score} className={styles.score}>
              {score}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
