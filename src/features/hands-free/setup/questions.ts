import type { HeadMove, HeadSettings, PressMethod } from '../headSettings';

/** The player's answers so far. */
export interface Answers {
  up?: boolean;
  down?: boolean;
  mouth?: boolean;
  pointer?: boolean;
  /** How many press methods the player has declined. */
  passed?: number;
  press?: PressMethod;
}

export type Question =
  | { kind: 'up' | 'down' | 'mouth' | 'pointer' }
  /** `other` is set when just one method remains besides `offer`. */
  | { kind: 'press'; offer: PressMethod; other: PressMethod | null }
  | { kind: 'save'; settings: Omit<HeadSettings, 'steerByHover'> };

function pressWays({ up, mouth, pointer }: Answers): PressMethod[] {
  // A nod is not offered with a pointer, because looking up would move the pointer off the control.
  return [
    ...(up && !pointer ? (['nod'] as const) : []),
    ...(mouth ? (['mouth'] as const) : []),
    'dwell',
    'switch',
  ];
}

function runnerMoves({ up, down, mouth }: Answers): { jump: HeadMove; slide: HeadMove } {
  const jump = up ? 'up' : mouth ? 'mouth' : 'right';
  return { jump, slide: down ? 'down' : mouth && jump !== 'mouth' ? 'mouth' : 'left' };
}

/** Asks nothing that the answers so far have settled. */
export function nextQuestion(answers: Answers): Question {
  const open = (['up', 'down', 'mouth'] as const).find((move) => answers[move] === undefined);
  if (open) return { kind: open };
  if (answers.up && answers.down && answers.pointer === undefined) return { kind: 'pointer' };
  const { press, pointer, passed = 0 } = answers;
  if (!press) {
    const [offer = 'dwell', other = null, ...more] = pressWays(answers).slice(passed);
    return { kind: 'press', offer, other: more.length > 0 ? null : other };
  }
  const choose = pointer ? 'pointer' : 'steps';
  return { kind: 'save', settings: { choose, press, holdSeconds: null, ...runnerMoves(answers) } };
}

/** The answers after one more question. Saying no to the summary starts again. */
export function answer(answers: Answers, yes: boolean): Answers {
  const question = nextQuestion(answers);
  if (question.kind === 'save') return yes ? answers : {};
  if (question.kind !== 'press') return { ...answers, [question.kind]: yes };
  const press = yes ? question.offer : question.other;
  return press ? { ...answers, press } : { ...answers, passed: (answers.passed ?? 0) + 1 };
}
