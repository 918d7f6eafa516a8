import { createStore, type StoreApi } from 'zustand';
import { createEmitter, type Emitter } from '../../core/emitter';
import { isUnderWay, type Phase } from '../../features/play/phase';
import type { MapDefinition } from './maps/mapDefinition';
import { headInput, type Tilt } from './rules/head';
import type { Input, Run, RunEvent } from './rules/state';
import { newRun, practise, step } from './rules/step';
import { stepsIn } from './rules/tuning';

/** A finished run ignores input this long, so that a last frantic press does not start the next. */
const REST_STEPS = stepsIn(1);
/** A clear leaves a little longer to enjoy the gate. */
const CHEER_STEPS = stepsIn(1.8);

export interface Plan {
  seed: number;
  /** The seed came from the address. */
  seeded: boolean;
  speedPercent: number;
}

export interface RunnerState {
  phase: Phase;
  plan: Plan;
  /** Rises with every new run. */
  runId: number;
  run: Run;
  /** The run one step ago, to draw between the two. */
  previous: Run;
  restSteps: number;
  pauses: number;
  steeredBy: { head: boolean; hands: boolean };
}

export interface RunnerStore extends StoreApi<RunnerState> {
  map: MapDefinition;
  events: Emitter<RunEvent>;
  /** Shows the ready screen. */
  prepare(plan: Plan): void;
  start(plan: Plan): void;
  go(): void;
  pause(): void;
  resume(): void;
  /** A press of a key, the screen or a gamepad. The very next step uses it. */
  jump(): void;
  /** Slides until the returned function is called. Several keys and fingers may hold it at once. */
  slide(): () => void;
  tilt(tilt: Tilt): void;
  step(): void;
}

function freshState(map: MapDefinition, plan: Plan, phase: Phase, runId: number): RunnerState {
  const run = newRun(map, plan.seed);
  return {
    phase,
    plan,
    runId,
    run,
    previous: run,
    restSteps: 0,
    pauses: 0,
    steeredBy: { head: false, hands: false },
  };
}

export function createRunnerStore(map: MapDefinition, firstPlan: Plan): RunnerStore {
  const store = createStore<RunnerState>(() => freshState(map, firstPlan, 'ready', 0));
  const { getState: get, setState: set } = store;
  const events = createEmitter<RunEvent>();
  const slides = new Set<symbol>();
  let jumpPressed = false;
  let tilt: Tilt = 'level';
  let tiltLastStep: Tilt = 'level';

  function takeInput(): Input {
    const head = headInput(tiltLastStep, tilt);
    const input = {
      jump: jumpPressed || head.jump,
      slide: slides.size > 0 || head.slide,
      stayUp: head.stayUp,
    };
    if (get().phase === 'playing') {
      if (head.jump || head.slide) credit('head');
      if (jumpPressed || slides.size > 0) credit('hands');
    }
    jumpPressed = false;
    tiltLastStep = tilt;
    return input;
  }

  function credit(by: keyof RunnerState['steeredBy']): void {
    const { steeredBy } = get();
    if (!steeredBy[by]) set({ steeredBy: { ...steeredBy, [by]: true } });
  }

  return {
    ...store,
    map,
    events,
    prepare: (plan) => set(freshState(map, plan, 'ready', get().runId + 1)),
    start(plan) {
      if (get().restSteps === 0) set(freshState(map, plan, 'countdown', get().runId + 1));
    },
    go() {
      if (get().phase === 'countdown') set({ phase: 'playing' });
    },
    pause() {
      const { phase, pauses, run } = get();
      if (isUnderWay(phase))
        set({ phase: 'paused', previous: run, pauses: pauses + Number(phase === 'playing') });
    },
    resume() {
      if (get().phase === 'paused') set({ phase: 'countdown' });
    },
    jump() {
      jumpPressed = true;
    },
    slide() {
      const hold = Symbol();
      slides.add(hold);
      return () => void slides.delete(hold);
    },
    tilt(now) {
      tilt = now;
    },
    step() {
      // Taken in every phase, so that a press made during a pause is not kept for later.
      const input = takeInput();
      const { phase, run: previous, restSteps } = get();
      if (restSteps > 0) set({ restSteps: restSteps - 1, previous });
      if (phase !== 'ready' && phase !== 'playing') return;
      const { run, events: happened } =
        phase === 'ready' ? practise(previous, input) : step(previous, input, map);
      const rest = run.outcome === 'cleared' ? CHEER_STEPS : REST_STEPS;
      set(run.outcome ? { run, previous, phase: 'over', restSteps: rest } : { run, previous });
      for (const event of happened) events.emit(event);
    },
  };
}
