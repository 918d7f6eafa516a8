import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useLanguage, useTexts } from '../../../../platform/language';
import { findPlayer } from '../../../../rooms/roster';
import { ProgressBar } from '../../../../ui/ProgressBar';
import styles from '../../components/hud/Hud.module.css';
import { timedSecondsLeft } from '../../rules/timed';
import { playerOf } from '../../store';
import { ZONE_TEXTS } from '../../texts';
import { racePositionOf } from '../rules/standings';
import type { RaceView } from '../rules/view';
import type { RaceRoom } from '../store';
import { teamColor } from '../teamColor';
import { RACE_TEXTS } from '../texts';

/** This round's score and time, and the player's place with who is just ahead. */
export function RaceHud({ room, view }: { room: RaceRoom; view: RaceView }): ReactElement {
  const texts = useTexts(RACE_TEXTS);
  const zone = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  const { score, secondsLeft } = useStore(
    room.field,
    useShallow((state) => {
      const { run } = playerOf(state, 0);
      return { score: run.score, secondsLeft: timedSecondsLeft(run) };
    }),
  );
  const place = racePositionOf(view, score);
  const team = findPlayer(view, view.meId)?.team ?? null;
  const background = team === null ? undefined : teamColor(team, '-soft');
  return (
    <div className={styles.frame}>
      <div className={styles.hud}>
        <div className={styles.card} style={{ background }}>
          <div className={styles.line}>
            <span>{texts.round(view.round, view.settings.rounds)}</span>
          </div>
          <strong data-testid="score" data-value={score} className={styles.score}>
            {score.toLocaleString(language)}
          </strong>
          <ProgressBar
            label={zone.timeLeft}
            value={secondsLeft / view.settings.seconds}
            className={styles.time}
          />
          <div className={styles.caption}>
            <span data-testid="timer" data-value={secondsLeft}>
              {zone.seconds(secondsLeft)}
            </span>
            {team !== null && <span>· {texts.teams[team]}</span>}
          </div>
        </div>
        {place && (
          <div className={styles.card} style={{ background }}>
            <div className={styles.line}>
              <span>{texts.myPlace}</span>
            </div>
            <strong
              data-testid="rank"
              data-value={place.rank}
              className={styles.score}
              aria-label={texts.place(place.rank, place.of)}
            >
              {place.rank}/{place.of}
            </strong>
            <span />
            <div className={styles.caption}>
              <span data-testid="ahead">
                {place.ahead
                  ? texts.behind(place.ahead.name, place.ahead.by.toLocaleString(language))
                  : texts.leading}
              </span>
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
