import { createStore, type StoreApi } from 'zustand';
import { createEmitter, type Emitter } from '../../core/emitter';
import { isUnderWay, type Phase } from '../../features/play/phase';
import { playersIn, type Plan } from './plan';
import { startPlayback, stepPlayback, type Move, type Playback } from './rules/replay';
import { newRun, type Run, type RunEvent, type Zone } from './rules/run';
import { step } from './rules/step';

export type Steering = 'head' | 'hands';

/** One player's side of a game. */
export interface Seat {
  run: Run;
  /** Where the player wants the basket. The very next step uses it. */
  zone: Zone;
  moves: readonly Move[];
  steeredBy: Readonly<Record<Steering, boolean>>;
}

export interface ZoneState {
  phase: Phase;
  plan: Plan;
  /** Rises with every new run. */
  runId: number;
  seats: readonly Seat[];
  ghost: Playback | null;
  pauses: number;
}

export interface ZoneActions {
  /** Shows the ready screen for a plan. */
  prepare(plan: Plan): void;
  start(plan: Plan): void;
  go(): void;
  pause(): void;
  resume(): void;
  steer(player: number, zone: Zone, by: Steering): void;
  /** Records who is steering, without moving the basket. */
  credit(player: number, by: Steering): void;
  step(player: number): void;
}

export type SeatEvent = RunEvent & { player: number };

export interface ZoneStore extends StoreApi<ZoneState>, ZoneActions {
  events: Emitter<SeatEvent>;
}

/** A view of the second seat may outlive a duel by one render, and then sees the first. */
export function seatOf({ seats }: ZoneState, player: number): Seat {
  const seat = seats[player] ?? seats[0];
  if (!seat) throw new Error('A game has at least one seat.');
  return seat;
}

function freshState(plan: Plan, phase: Phase, before?: ZoneState): ZoneState {
  return {
    phase,
    plan,
    runId: (before?.runId ?? 0) + 1,
    seats: Array.from({ length: playersIn(plan.mode) }, (_, player) => ({
      run: newRun(plan.setup),
      zone: before?.seats[player]?.zone ?? 'center',
      moves: [],
      steeredBy: { head: false, hands: false },
    })),
    ghost: plan.challenge && startPlayback(plan.setup, plan.challenge.moves),
    pauses: 0,
  };
}

export function createZoneStore(firstPlan: Plan): ZoneStore {
  const store = createStore<ZoneState>(() => freshState(firstPlan, 'ready'));
  const { getState: get, setState: set } = store;
  const events = createEmitter<SeatEvent>();

  function credit(player: number, by: Steering): void {
    const { phase, seats } = get();
    const seat = seats[player];
    if (!seat || seat.steeredBy[by] || phase === 'ready' || seat.run.over) return;
    set({ seats: seats.with(player, { ...seat, steeredBy: { ...seat.steeredBy, [by]: true } }) });
  }

  const actions: ZoneActions = {
    prepare: (plan) => set(freshState(plan, 'ready', get())),
    start: (plan) => set(freshState(plan, 'countdown', get())),
    go() {
      if (get().phase === 'countdown') set({ phase: 'playing' });
    },
    pause() {
      const { phase, pauses } = get();
      if (isUnderWay(phase)) set({ phase: 'paused', pauses: phase === 'playing' ? pauses + 1 : pauses });
    },
    resume() {
      if (get().phase === 'paused') set({ phase: 'countdown' });
    },
    credit,
    steer(player, zone, by) {
      credit(player, by);
      const { seats } = get();
      const seat = seats[player];
      if (seat && !seat.run.over && seat.zone !== zone) set({ seats: seats.with(player, { ...seat, zone }) });
    },
    step(player) {
      const { phase, seats: before, ghost } = get();
      const seat = before[player];
      if (phase !== 'playing' || !seat || seat.run.over) return;
      const { zone } = seat;
      const moves = zone === seat.run.zone ? seat.moves : [...seat.moves, { step: seat.run.step, zone }];
      const stepped = step(seat.run, zone);
      const seats = before.with(player, { ...seat, run: stepped.run, moves });
      set({
        seats,
        ghost: ghost && stepPlayback(ghost),
        phase: seats.every(({ run }) => run.over) ? 'over' : phase,
      });
      for (const event of stepped.events) events.emit({ ...event, player });
    },
  };

  return { ...store, ...actions, events };
}
