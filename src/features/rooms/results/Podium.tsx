import type { ReactElement } from 'react';
import crown from 'sprite:crown';
import { defineTexts, useLanguage, useTexts } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import { Avatar } from '../players/Avatar';
import styles from './Podium.module.css';
import type { Standing } from '../../../rooms/view';

const TEXTS = defineTexts({
  en: { more: (count: number) => `and ${count} more`, moreTeams: (count: number) => `and ${count} more` },
  ko: { more: (count) => `외 ${count}명`, moreTeams: (count) => `외 ${count}팀` },
});

export interface PodiumEntry extends Standing {
  /** A team's sprite. A player has none, and is shown by their nickname's animal. */
  teamSprite?: string;
}

/** From left to right. */
const RANKS = [2, 1, 3];
const MOST_ON_A_STEP = 2;

/**
 * The first three ranks on their steps, revealed from third to first. Ties share a step, and a score of 0 gets none. It
 * fills its parent. Screen readers get the same from the ranking beside it.
 */
export function Podium({ ranking }: { ranking: readonly PodiumEntry[] }): ReactElement {
  const texts = useTexts(TEXTS);
  const language = useLanguage();
  return (
    <div data-testid="podium" className={styles.podium} aria-hidden>
      {RANKS.map((rank) => {
        const tied = ranking.filter((standing) => standing.rank === rank && standing.score > 0);
        const shown = tied.slice(0, MOST_ON_A_STEP);
        const more = tied[0]?.teamSprite ? texts.moreTeams : texts.more;
        return (
          <div key={rank} className={styles.place} data-rank={rank}>
            <div className={styles.winners} data-tied={tied.length > 1 || undefined}>
              {rank === 1 && tied.length > 0 && <Sprite src={crown} className={styles.crown} />}
              <div className={styles.faces}>
                {shown.map(({ playerId, name, teamSprite }) =>
                  teamSprite ? (
                    <Sprite key={playerId} src={teamSprite} size="1em" />
                  ) : (
                    <Avatar key={playerId} name={name} size="1em" />
                  ),
                )}
              </div>
              {shown.map(({ playerId, name }) => (
                <bdi key={playerId}>{name}</bdi>
              ))}
              {tied.length > shown.length && <span>{more(tied.length - shown.length)}</span>}
            </div>
            <div className={styles.step}>
              <b>{rank}</b>
              {tied[0]?.score.toLocaleString(language)}
            </div>
          </div>
        );
      })}
    </div>
  );
}
