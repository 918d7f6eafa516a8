import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../../platform/language';
import { ProgressBar } from '../../../../ui/ProgressBar';
import { difficultyOf } from '../../rules/levels';
import { TUNING } from '../../rules/tuning';
import { ZONE_TEXTS } from '../../texts';
import styles from './Hud.module.css';
import { usePulse } from '../field/usePulse';

export interface HudProps {
  score: number;
  /** The best score before this run. */
  best: number;
  level: number;
  secondsLeft: number;
  misses: number;
  /** Names the player in a duel. */
  label?: string;
}

const POP = ['scale(1.25)', 'scale(1)'];

export function Hud({ score, best, level, secondsLeft, misses, label }: HudProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const language = useLanguage();
  const figure = usePulse<HTMLElement>(score, POP);
  const goal = texts.goal(TUNING.goalScore.toLocaleString(language));
  return (
    <div className={styles.frame}>
      <div className={styles.hud}>
        <div className={styles.card}>
          <div className={styles.line}>
            <span>{label ?? texts.score}</span>
            <span data-testid="best" data-value={Math.max(best, score)}>
              {texts.best} {Math.max(best, score).toLocaleString(language)}
            </span>
          </div>
          <div data-testid="score" data-value={score}>
            <strong ref={figure} className={styles.score}>
              {score.toLocaleString(language)}
            </strong>
          </div>
          <ProgressBar label={goal} value={score / TUNING.goalScore} className={styles.bar} />
          <div className={styles.goal} aria-hidden>
            {goal}
            {score >= TUNING.goalScore && <Check size="1.2em" strokeWidth={4} />}
          </div>
        </div>
        <div className={styles.card}>
          <div className={styles.line}>
            <span>{texts.difficulty[difficultyOf(level)]}</span>
            <span data-testid="timer" data-value={secondsLeft}>
              {texts.seconds(secondsLeft)}
            </span>
          </div>
          <strong className={styles.level} data-testid="level" data-value={level}>
            {texts.level(level)}
          </strong>
          <ProgressBar
            label={texts.levelTime}
            value={secondsLeft / TUNING.levelSeconds}
            className={styles.time}
          />
          <div
            role="img"
            aria-label={texts.missCount(misses, TUNING.missesToLose)}
            className={styles.misses}
            data-testid="misses"
            data-value={misses}
          >
            {texts.misses}
            {Array.from({ length: TUNING.missesToLose }, (_, index) => (
              <span key={index} data-missed={index < misses}>
                {index < misses && <X strokeWidth={5} />}
              </span>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
