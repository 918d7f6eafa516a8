import { createEmitter, type Emitter } from '../../core/emitter';
import { createRunStore, type InputMethod, type RunState, type RunStore } from '../../features/play/runStore';
import type { MapDefinition } from './maps/mapDefinition';
import type { Action } from './rules/body';
import { headInput } from './rules/head';
import type { Input, Run, RunEvent } from './rules/state';
import { newRun, practise, step } from './rules/step';
import { stepsIn } from './rules/tuning';

/** A finished run ignores input this long, so that a last frantic press does not start the next. */
const REST_STEPS = stepsIn(1);
/** The results wait a little longer after a cleared map, so that the player sees the gate. */
const CHEER_STEPS = stepsIn(1.8);

export interface RunOptions {
  seed: number;
  /** The seed came from the address. */
  seeded: boolean;
  speedPercent: number;
}

interface RunnerGame {
  run: Run;
  /** The run one step ago, to draw between the two. */
  previous: Run;
  restSteps: number;
}

export type RunnerState = RunState<RunOptions> & RunnerGame;

export interface RunnerStore extends RunStore<RunOptions, RunnerGame> {
  map: MapDefinition;
  events: Emitter<RunEvent>;
  /** A press of a key, the screen or a gamepad. The very next step uses it. */
  jump(): void;
  /** Slides until the returned function is called. Several keys and fingers may hold it at once. */
  slide(): () => void;
  /** Holds the action that the head's pose asks for, until the next call. */
  steerByHead(action: Action): void;
  step(): void;
}

export function createRunnerStore(map: MapDefinition, options: RunOptions): RunnerStore {
  const store = createRunStore<RunOptions, RunnerGame>({
    options,
    newGame({ seed }) {
      const run = newRun(map, seed);
      return { run, previous: run, restSteps: 0 };
    },
  });
  const { getState: get, setState: set } = store;
  const events = createEmitter<RunEvent>();
  const slides = new Set<symbol>();
  let jumpPressed = false;
  let head: Action = 'run';
  let headLastStep: Action = 'run';
  /** Remembered, because a press made just before landing jumps some steps later. */
  let lastPressBy: InputMethod = 'head';

  function takeInput(): Input {
    const byHead = headInput(headLastStep, head);
    const jump = jumpPressed || byHead.jump;
    if (jumpPressed && !byHead.jump) lastPressBy = 'hands';
    else if (byHead.jump || (byHead.stayUp && get().run.body.bufferSteps === 0)) lastPressBy = 'head';
    jumpPressed = false;
    headLastStep = head;
    return { jump, slide: slides.size > 0 || byHead.slide, stayUp: byHead.stayUp };
  }

  /** Only an input that moved the traveller counts, so a stray press does not turn a head run into a hand run. */
  function credit(run: Run, happened: readonly RunEvent[]): void {
    if (happened.some(({ type }) => type === 'jumped')) store.credit(0, lastPressBy);
    if (run.body.sliding) store.credit(0, head === 'slide' ? 'head' : 'hands');
  }

  return {
    ...store,
    map,
    events,
    start(next) {
      if (get().restSteps === 0) store.start(next);
    },
    jump() {
      jumpPressed = true;
    },
    slide() {
      const hold = Symbol();
      slides.add(hold);
      return () => void slides.delete(hold);
    },
    steerByHead(action) {
      head = action;
    },
    step() {
      // Taken in every phase, so that a press made during a pause is not kept for later.
      const input = takeInput();
      const { phase, run: previous, restSteps } = get();
      if (restSteps > 0) set({ restSteps: restSteps - 1 });
      if (phase !== 'ready' && phase !== 'playing') return;
      const { run, events: happened } =
        phase === 'ready' ? practise(previous, input) : step(previous, input, map);
      // While a lesson waits, the body is the same one and no input has moved it.
      if (run.body !== previous.body) credit(run, happened);
      const rest = run.outcome === 'cleared' ? CHEER_STEPS : REST_STEPS;
      if (run.outcome) store.finish({ run, previous, restSteps: rest });
      else set({ run, previous });
      for (const event of happened) events.emit(event);
    },
  };
}
