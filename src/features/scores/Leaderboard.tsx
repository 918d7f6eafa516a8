import { Keyboard, ScanFace } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLanguage, useTexts } from '../../platform/language';
import { EditableName } from './EditableName';
import styles from './Leaderboard.module.css';
import type { ScoreInput, Score } from './scores';
import { SCORE_TEXTS } from './texts';

const ICONS = { camera: ScanFace, hands: Keyboard };
const NAMEABLE_MS = 7 * 24 * 60 * 60 * 1000;

export interface LeaderboardProps {
  input: ScoreInput;
  /** Best first. */
  scores: readonly Score[];
  /**
   * The scores that were just set. Given only on the screen that ends a run; elsewhere any recent score can be named.
   */
  freshIds?: readonly string[];
  /** For a game that keeps something else as its level, such as stars. */
  level?: { heading: string; show(level: number): ReactNode };
  /** For a board that ranks by something other than points, such as metres. */
  scoreHeading?: string;
}

/** One top ten. */
export function Leaderboard(props: LeaderboardProps): ReactElement {
  const { input, scores, freshIds, level: column, scoreHeading } = props;
  const texts = useTexts(SCORE_TEXTS);
  const language = useLanguage();
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short' });
  const [nameableFromMs] = useState(() => (freshIds ? Infinity : Date.now() - NAMEABLE_MS));
  const Icon = ICONS[input];
  return (
    <div className={styles.board} data-input={input}>
      <h3>
        <Icon aria-hidden size="1.1em" strokeWidth={2.4} />
        {texts.input[input]}
      </h3>
      {scores.length === 0 ? (
        <p className={styles.empty}>{texts.empty[input]}</p>
      ) : (
        <table aria-label={texts.input[input]}>
          <thead>
            <tr>
              {[
                texts.rank,
                texts.name,
                scoreHeading ?? texts.score,
                column?.heading ?? texts.level,
                texts.date,
              ].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scores.map(({ id, name, marks, score, level, playedAtMs }, index) => (
              <tr
                key={id}
                data-testid="score-row"
                data-value={score}
                aria-current={freshIds?.includes(id) || undefined}
              >
                <td>
                  <span className={styles.rank}>{index + 1}</span>
                </td>
                <td className={styles.name}>
                  {playedAtMs >= nameableFromMs ? (
                    <EditableName scoreId={id} name={name} />
                  ) : (
                    name || texts.unnamed
                  )}
                  {marks.map((mark) => (
                    <small key={mark} data-mark={mark}>
                      {texts.marks[mark]}
                    </small>
                  ))}
                </td>
                <td className={styles.score}>{score.toLocaleString(language)}</td>
                <td>{column ? column.show(level) : level}</td>
                <td className={styles.date}>{dates.format(playedAtMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
