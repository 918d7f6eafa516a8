import type { ReactElement } from 'react';
import gold from 'sprite:1st-place-medal';
import silver from 'sprite:2nd-place-medal';
import bronze from 'sprite:3rd-place-medal';
import { defineTexts, useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import type { Standing } from '../rules/view';
import { GAME } from '../texts/game';
import { Avatar } from '../room/Avatar';
import styles from './GameEndModal.module.css';

const TEXTS = defineTexts({
  en: { ranking: 'Ranking', medals: ['Gold medal', 'Silver medal', 'Bronze medal'] },
  ko: { ranking: '최종 순위', medals: ['금메달', '은메달', '동메달'] },
});

const MEDALS = [gold, silver, bronze];

export function Ranking({ ranking, meId }: { ranking: readonly Standing[]; meId: string }): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <ol aria-label={texts.ranking} tabIndex={0} className={styles.ranking}>
      {ranking.map(({ playerId, name, score, rank }) => {
        const medal = MEDALS[rank - 1];
        return (
          <li
            key={playerId}
            data-testid="ranking-row"
            data-rank={rank}
            data-value={score}
            data-me={playerId === meId || undefined}
          >
            <span className={styles.rank}>
              {medal ? <Sprite src={medal} alt={texts.medals[rank - 1]} size="2em" /> : rank}
            </span>
            <Avatar name={name} />
            <span className={styles.name}>
              {name}
              {playerId === meId && ` (${game.you})`}
            </span>
            <span className={styles.score}>
              {score}
              <small>{game.points(score)}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
