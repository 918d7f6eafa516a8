import type { ReactElement } from 'react';
import { Standings } from '../../../../features/rooms/projector/Standings';
import { useLanguage, useTexts } from '../../../../platform/language';
import { useMediaQuery } from '../../../../platform/useMediaQuery';
import { byScore, contestants } from '../../../../rooms/roster';
import { teamStandings } from '../rules/standings';
import type { RaceView } from '../rules/view';
import { teamColor } from '../teamColor';
import { RACE_TEXTS } from '../texts';
import styles from './play.module.css';

/** The teams' totals, if there are teams, above everyone's place. `most` keeps the best few and the viewer. */
export function LiveStandings({ view, most = Infinity }: { view: RaceView; most?: number }): ReactElement {
  const texts = useTexts(RACE_TEXTS);
  const language = useLanguage();
  const narrow = useMediaQuery('(width < 40rem)');
  const teams = teamStandings(contestants(view));
  const rows = byScore(contestants(view))
    .filter(({ id }, place) => place < most || id === view.meId)
    .map(({ id, name, score, rank, team }) => {
      const mine = id === view.meId ? 'var(--color-grape-soft)' : undefined;
      const mark = team !== null && (
        <small aria-label={texts.teams[team]} role="img">
          {texts.teams[team]?.[0]}
        </small>
      );
      return {
        playerId: id,
        name,
        score,
        rank,
        mark,
        background: team === null ? mine : teamColor(team, '-soft'),
      };
    });
  return (
    <div className={styles.standings}>
      {teams.length > 0 && (
        <ol aria-label={texts.teamTotals} className={styles.teams}>
          {teams.map(({ team, score }) => (
            <li
              key={team}
              data-testid="team-total"
              data-value={score}
              style={{ background: teamColor(team) }}
            >
              {texts.teams[team]} <b>{score.toLocaleString(language)}</b>
            </li>
          ))}
        </ol>
      )}
      <Standings
        label={texts.standings}
        rows={rows}
        mostColumns={narrow ? 1 : undefined}
        fewestRows={most < Infinity ? 1 : undefined}
      />
    </div>
  );
}
