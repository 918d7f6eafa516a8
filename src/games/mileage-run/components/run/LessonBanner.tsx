import { m } from 'framer-motion';
import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Sprite } from '../../../../ui/Sprite';
import { LESSON_TEXTS } from '../../lessonTexts';
import { pictureUrl } from '../../render/pictures';
import { ITEM_KINDS, type LessonId, type Move } from '../../rules/course';
import type { MoveControls } from '../../useMoveControls';
import styles from './messages.module.css';
import { MoveIcon } from '../MoveIcon';

export interface LessonBannerProps {
  lesson: LessonId;
  number: number;
  total: number;
  repeats: number;
  waitingFor: Move | null;
  controls: MoveControls;
}

/** The tutorial's card for a lesson, and the prompt that names the player's own way to make the move. */
export function LessonBanner({
  lesson,
  number,
  total,
  repeats,
  waitingFor,
  controls,
}: LessonBannerProps): ReactElement {
  const texts = useTexts(LESSON_TEXTS);
  const { title, text } = texts.lessons[lesson];
  const item = ITEM_KINDS.find((kind) => kind === lesson);
  const move = waitingFor === 'slide' ? 'slide' : 'jump';
  return (
    <div
      role="status"
      className={styles.lesson}
      data-testid="lesson"
      data-lesson={lesson}
      data-waiting={waitingFor ?? undefined}
    >
      <m.div
        key={`${lesson} ${repeats}`}
        className={styles.card}
        initial={{ y: -16, scale: 0.9 }}
        animate={{ y: 0, scale: 1 }}
      >
        {item && <Sprite src={pictureUrl(`pickups/${item}.svg`)} size="3em" />}
        <div>
          <h2>
            {title} <small>{repeats > 0 ? texts.again : texts.count(number, total)}</small>
          </h2>
          <p>{text}</p>
        </div>
      </m.div>
      {waitingFor && (
        <m.p key={waitingFor} className={styles.prompt} initial={{ scale: 0.6 }} animate={{ scale: 1 }}>
          <MoveIcon move={move} controls={controls} size="1.2em" />
          {texts.prompts[controls[move]][waitingFor]}
        </m.p>
      )}
    </div>
  );
}
