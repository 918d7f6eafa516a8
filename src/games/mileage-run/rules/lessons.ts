import type { Move } from './course';
import type { Body, Input, Lecture, Run, RunEvent } from './state';
import { HEARTS } from './tuning';

function isMaking(move: Move, body: Body, input: Input): boolean {
  if (move === 'slide') return input.slide;
  return body.jumps >= (move === 'jump' ? 1 : 2);
}

/** The lecture once a step has brought the traveller to `body`: past its cue, or waiting at it. */
export function answerCue(lecture: Lecture, body: Body, input: Input): Lecture {
  const cue = lecture.cues[0];
  if (!cue || body.x < cue.atMetres) return lecture;
  if (isMaking(cue.move, body, input)) return { ...lecture, cues: lecture.cues.slice(1), waitingFor: null };
  return { ...lecture, waitingFor: cue.move };
}

function isFumbled(run: Run, { lesson, checkpoint }: Lecture): boolean {
  if (run.hearts <= 0 || run.clockSteps <= 0) return true;
  if (lesson.real) return false;
  const missedItem = run.world.pickups.some(
    ({ kind, x }) => kind !== 'coin' && x > lesson.from && x < run.body.x - 2,
  );
  return missedItem || run.hits > checkpoint.hits;
}

/** Back to the start of the lesson. The hits stay on the record, and so does the time spent. */
function repeat({ hits, elapsedSteps }: Run, lecture: Lecture): Run {
  const { lesson } = lecture;
  const hearts = lesson.real ? HEARTS : lecture.checkpoint.hearts;
  const checkpoint = { ...lecture.checkpoint, hits, elapsedSteps, hearts };
  return {
    ...checkpoint,
    lecture: { lesson, checkpoint, cues: lesson.cues, waitingFor: null, repeats: lecture.repeats + 1 },
  };
}

/** Repeats a fumbled lesson, or begins the one that the traveller has reached. The last lasts to the gate. */
export function followLessons(run: Run, events: RunEvent[]): Run {
  const { lecture } = run;
  if (lecture && isFumbled(run, lecture)) {
    events.push({ type: 'lessonRepeated', lesson: lecture.lesson.id });
    return repeat(run, lecture);
  }
  const lesson = run.world.lessons.find(({ from, to }) => run.body.x >= from && run.body.x < to);
  if (!lesson || lesson.from === lecture?.lesson.from) return run;
  events.push({ type: 'lessonBegan', lesson: lesson.id });
  const checkpoint = { ...run, lecture: null };
  return { ...run, lecture: { lesson, checkpoint, cues: lesson.cues, waitingFor: null, repeats: 0 } };
}
