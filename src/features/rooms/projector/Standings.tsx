import { m } from 'framer-motion';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useLanguage } from '../../../platform/language';
import { Avatar } from '../players/Avatar';
import { FittedName } from '../players/FittedName';
import { RankMark } from '../results/RankMark';
import type { Standing } from '../../../rooms/view';
import styles from './Standings.module.css';

const ROWS_PER_COLUMN = 12;

export interface StandingsRow extends Standing {
  /** A small sign before the score, such as a tick. It needs a label of its own. */
  mark?: ReactNode;
  /** Any CSS colour that dark text is readable on, such as a team's. */
  background?: string;
}

export interface StandingsProps {
  label: string;
  /** Best first. */
  rows: readonly StandingsRow[];
  /** Past twelve rows, they spread over up to this many columns. */
  mostColumns?: number;
  /** The height is divided into at least this many rows, so that a short list's rows are not stretched. */
  fewestRows?: number;
  /** The game is over: the first three get medals, and the rows are `ranking-row`s. */
  final?: boolean;
}

/** Everyone's place at once, for a projector. It fills its parent, never scrolls, and rows slide to new places. */
export function Standings({
  label,
  rows,
  mostColumns = 3,
  fewestRows = 8,
  final,
}: StandingsProps): ReactElement {
  const language = useLanguage();
  const columns = Math.min(Math.ceil(rows.length / ROWS_PER_COLUMN) || 1, mostColumns);
  const perColumn = Math.max(Math.ceil(rows.length / columns), fewestRows);
  const grid = { '--columns': columns, '--rows': perColumn } as CSSProperties;
  return (
    <ol aria-label={label} className={styles.standings} style={grid}>
      {rows.map(({ playerId, name, score, rank, mark, background }, index) => (
        <m.li
          key={playerId}
          data-testid={final ? 'ranking-row' : 'standing'}
          data-rank={rank}
          data-value={score}
          initial={false}
          animate={{ x: `${Math.floor(index / perColumn) * 100}%`, y: `${(index % perColumn) * 100}%` }}
          transition={{ duration: 0.45, ease: 'easeInOut' }}
        >
          <div className={styles.row} style={{ background }}>
            <span className={styles.rank}>{final && score > 0 ? <RankMark rank={rank} /> : rank}</span>
            <Avatar name={name} size="1.2em" />
            <FittedName name={name} />
            {mark}
            <span className={styles.score}>{score.toLocaleString(language)}</span>
          </div>
        </m.li>
      ))}
    </ol>
  );
}
