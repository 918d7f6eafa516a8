import type { ReactElement } from 'react';
import trophy from 'sprite:trophy';
import { useLanguage, useTexts } from '../../../../platform/language';
import { ProgressBar } from '../../../../ui/ProgressBar';
import { Sprite } from '../../../../ui/Sprite';
import { PARTY_TEXTS } from '../../party/texts';
import styles from './PartyScreen.module.css';

/** A Co-op party's one total, on its way to the goal. */
export function TeamGoal({ total, goal }: { total: number; goal: number }): ReactElement {
  const language = useLanguage();
  const label = useTexts(PARTY_TEXTS).team(total.toLocaleString(language), goal.toLocaleString(language));
  return (
    <div className={styles.team} data-testid="team-total" data-value={total} data-goal={goal}>
      <span>{label}</span>
      <ProgressBar label={label} value={total / goal} />
      <Sprite src={trophy} size="1.9em" data-won={total >= goal || undefined} />
    </div>
  );
}
