import { moveBody, type Terrain } from './body';
import type { Move } from './course';
import { NO_INPUT, type Body, type Input, type LessonState, type Run, type RunEvent } from './state';
import { HEARTS } from './tuning';

function isMaking(move: Move, body: Body, input: Input): boolean {
  if (move === 'slide') return input.slide;
  return body.jumps >= (move === 'jump' ? 1 : 2);
}

/** The lesson's state once the traveller is at `body`: either past the next cue, or waiting at it for its move. */
export function answerCue(lessonState: LessonState, body: Body, input: Input): LessonState {
  const cue = lessonState.cues[0];
  if (!cue || body.x < cue.atMetres) return lessonState;
  if (isMaking(cue.move, body, input))
    return { ...lessonState, cues: lessonState.cues.slice(1), waitingFor: null };
  return { ...lessonState, waitingFor: cue.move };
}

/** A head that is already up cannot look up again, so while a cue waits for a jump, holding it counts as a press. */
export function inputAtCue({ lessonState }: Run, input: Input): Input {
  const waitingFor = lessonState?.waitingFor;
  return waitingFor && waitingFor !== 'slide' && input.stayUp ? { ...input, jump: true } : input;
}

/** False when it is too late for the move: deep in a gap, say, or landing from an early jump. */
export function canMake(move: Move, body: Body, terrain: Terrain): boolean {
  const asked = { ...NO_INPUT, jump: move !== 'slide', slide: move === 'slide' };
  return isMaking(move, moveBody(body, asked, terrain, []), asked);
}

function isFumbled(run: Run, { lesson, checkpoint }: LessonState): boolean {
  if (run.hearts <= 0 || run.clockSteps <= 0) return true;
  if (lesson.real) return false;
  const missedItem = run.world.pickups.some(
    ({ kind, x }) => kind !== 'coin' && x > lesson.from && x < run.body.x - 2,
  );
  return missedItem || run.hits > checkpoint.hits;
}

/** Back to the start of the lesson. The hits stay on the record, and so does the time spent. */
export function repeatLesson({ hits, elapsedSteps }: Run, lessonState: LessonState, events: RunEvent[]): Run {
  const { lesson } = lessonState;
  events.push({ type: 'lessonRepeated', lesson: lesson.id });
  const hearts = lesson.real ? HEARTS : lessonState.checkpoint.hearts;
  const checkpoint = { ...lessonState.checkpoint, hits, elapsedSteps, hearts };
  return {
    ...checkpoint,
    lessonState: {
      lesson,
      checkpoint,
      cues: lesson.cues,
      waitingFor: null,
      repeats: lessonState.repeats + 1,
    },
  };
}

/** Repeats a failed lesson, or begins the one that the traveller has reached. The last lesson lasts until the gate. */
export function followLessons(run: Run, events: RunEvent[]): Run {
  const { lessonState } = run;
  if (lessonState && isFumbled(run, lessonState)) return repeatLesson(run, lessonState, events);
  const lesson = run.world.lessons.find(({ from, to }) => run.body.x >= from && run.body.x < to);
  if (!lesson || lesson.from === lessonState?.lesson.from) return run;
  events.push({ type: 'lessonBegan', lesson: lesson.id });
  const checkpoint = { ...run, lessonState: null };
  return { ...run, lessonState: { lesson, checkpoint, cues: lesson.cues, waitingFor: null, repeats: 0 } };
}
