import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import basket from 'sprite:basket';
import bomb from 'sprite:bomb';
import fire from 'sprite:fire';
import left from 'sprite:left-arrow';
import leaps from 'sprite:left-right-arrow';
import pear from 'sprite:pear';
import apple from 'sprite:red-apple';
import right from 'sprite:right-arrow';
import center from 'sprite:bullseye';
import trios from 'sprite:rainbow';
import orange from 'sprite:tangerine';
import trophy from 'sprite:trophy';
import { Mileage } from '../../../features/wallet/Mileage';
import { useLanguage, useTexts } from '../../../platform/language';
import { ProgressBar } from '../../../ui/ProgressBar';
import { Sprite } from '../../../ui/Sprite';
import styles from './Missions.module.css';
import type { Mission } from './series';
import type { Measure } from './tally';
import { MISSION_TEXTS } from './texts';

const ICONS: Record<Measure, string> = {
  apple,
  pear,
  orange,
  left,
  center,
  right,
  leaps,
  trios,
  fruit: basket,
  dodges: bomb,
  streak: fire,
  points: trophy,
};

export interface MissionRowProps {
  mission: Mission;
  count: number;
  /** The finished mission that this one has just replaced. It is shown ticked off, over the row, for a moment. */
  replaces?: Mission;
}

/** One mission: what to do, how far it has come and what it pays. */
export function MissionRow({ mission, count, replaces }: MissionRowProps): ReactElement {
  const texts = useTexts(MISSION_TEXTS);
  const language = useLanguage();

  function describe({ measure, target, oneRun }: Mission): string {
    const task = texts.tasks[measure](target.toLocaleString(language));
    // A streak always ends with its run, so "in one run" is left out of its text.
    return oneRun && measure !== 'streak' ? texts.inOneRun(task) : task;
  }

  return (
    <li className={styles.row} data-testid="mission" data-value={count} data-target={mission.target}>
      <Sprite src={ICONS[mission.measure]} className={styles.icon} />
      <span className={styles.task}>
        {replaces && <b className={styles.new}>{texts.isNew}</b>} {describe(mission)}
      </span>
      <ProgressBar label={describe(mission)} value={count / mission.target} className={styles.bar} />
      <span className={styles.count}>
        {count.toLocaleString(language)}/{mission.target.toLocaleString(language)}
      </span>
      <Mileage amount={mission.mileage} className={styles.pay} />
      {replaces && (
        <span aria-hidden className={styles.ticked}>
          <Check size="1.4em" strokeWidth={4} />
          {describe(replaces)}
        </span>
      )}
    </li>
  );
}
