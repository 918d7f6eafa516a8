import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { Leaderboard } from '../../../../features/scores/Leaderboard';
import { boardOf, INPUTS, scoresSlot, type Score } from '../../../../features/scores/scores';
import { useTexts } from '../../../../platform/language';
import { useSlot } from '../../../../platform/storage/slot';
import { Actions, Panel } from '../../../../ui/Panel';
import { MENU_TEXTS } from '../../menuTexts';
import { MODES, utcDay, type Mode } from '../../options';
import { boardName } from '../../results';
import { ZONE_TEXTS } from '../../texts';
import styles from '../menus.module.css';
import { ModePicker } from '../ready/ModePicker';

function lastPlayed(scores: readonly Score[]): Mode {
  const latest = scores.toSorted((a, b) => b.playedAtMs - a.playedAtMs)[0];
  return MODES.find((mode) => latest?.board.startsWith(boardName(mode, null))) ?? 'classic';
}

/** Newest first. */
function daysPlayed(scores: readonly Score[]): string[] {
  const prefix = `${boardName('daily', null)}/`;
  const days = scores.flatMap(({ board }) => (board.startsWith(prefix) ? board.slice(prefix.length) : []));
  return [...new Set(days)].sort().reverse();
}

export default function ZoneScores(): ReactElement {
  const { title } = useTexts(ZONE_TEXTS);
  const texts = useTexts(MENU_TEXTS);
  const scores = useSlot(scoresSlot);
  const [query] = useSearchParams();
  const [chosenMode, setMode] = useState(MODES.find((mode) => mode === query.get('mode')));
  const [chosenDay, setDay] = useState<string>();
  const mode = chosenMode ?? lastPlayed(scores);
  const days = daysPlayed(scores);
  const day = mode === 'daily' ? (chosenDay ?? days[0] ?? utcDay(new Date())) : null;

  return (
    <Panel aria-label={title}>
      <h2>{title}</h2>
      <Actions>
        <ModePicker mode={mode} onChange={setMode} />
        {day && days.length > 0 && (
          <select aria-label={texts.day} value={day} onChange={({ target }) => setDay(target.value)}>
            {days.map((played) => (
              <option key={played}>{played}</option>
            ))}
          </select>
        )}
      </Actions>
      <div className={styles.columns}>
        {INPUTS.map((input) => (
          <Leaderboard key={input} input={input} scores={boardOf(scores, boardName(mode, day), input)} />
        ))}
      </div>
    </Panel>
  );
}
