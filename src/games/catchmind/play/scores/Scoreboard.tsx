import type { ReactElement } from 'react';
import { Avatar } from '../../../../features/rooms/players/Avatar';
import { ROOM } from '../../../../features/rooms/texts/room';
import { useTexts } from '../../../../platform/language';
import type { RoomView } from '../../rules/view';
import styles from './Scoreboard.module.css';
import { SCORES, scoreRows } from './scoreRows';

/** Best first. In a long list the viewer's own row sticks to the edge, so it is never out of sight. */
export function Scoreboard({ view }: { view: RoomView }): ReactElement {
  const texts = useTexts(SCORES);
  const { you } = useTexts(ROOM);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <ol aria-label={texts.scores} tabIndex={0} className={styles.board}>
      {scoreRows(view).map(({ playerId, name, score, rank, state, Icon }) => (
        <li
          key={playerId}
          data-testid="standing"
          data-value={score}
          data-state={state}
          data-me={playerId === view.meId || undefined}
        >
          <span className={styles.rank}>{rank}</span>
          <Avatar name={name} />
          <span className={styles.name} title={name}>
            {name}
            {playerId === view.meId && <span className={styles.you}> ({you})</span>}
          </span>
          {state && Icon && <Icon role="img" aria-label={texts[state]} size="1em" strokeWidth={3} />}
          <span key={score} className={styles.score}>
            {score}
          </span>
        </li>
      ))}
    </ol>
  );
}
