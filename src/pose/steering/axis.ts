import { OneEuroFilter } from '1eurofilter';

export type Side = -1 | 0 | 1;

/** In thresholds: the pose changes at ±1. */
const AXIS = {
  /** A slow head must pass the threshold by this much, either way. */
  hysteresis: 0.13,
  /** A step this large between frames is a decisive turn: it and its follow-through skip the filter and the hysteresis. */
  decisive: 0.6,
  restingHz: 1,
  hzPerSpeed: 1.2,
  speedHz: 2,
};

export interface AxisState {
  /** Smoothed, in thresholds. */
  position: number;
  side: Side;
}

export type Axis = (offset: number, timeMs: number) => AxisState;

function sideOf(position: number, threshold: number): Side {
  if (Math.abs(position) < threshold) return 0;
  return position < 0 ? -1 : 1;
}

/** Turns a noisy offset from the centre, in thresholds, into a side that does not flicker. */
export function createAxis(): Axis {
  const filter = new OneEuroFilter(30, AXIS.restingHz, AXIS.hzPerSpeed, AXIS.speedHz);
  let state: AxisState | null = null;
  let wasDecisive = false;

  return (offset, timeMs) => {
    const decisive = state !== null && Math.abs(offset - state.position) >= AXIS.decisive;
    const before = decisive || wasDecisive ? null : state;
    wasDecisive = decisive;
    if (!before) filter.reset();
    const position = filter.filter(offset, timeMs / 1000);
    const holding = before?.side === Math.sign(position);
    const margin = before ? AXIS.hysteresis * (holding ? -1 : 1) : 0;
    state = { position, side: sideOf(position, 1 + margin) };
    return state;
  };
}
