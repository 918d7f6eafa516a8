import type { Position } from '../input/state';

/** Distances are in halves of the screen's width. Without calibration, 0.1 is about two degrees of turn. */
const POINTER = {
  /** A head that is held still sways by about this much, so a resting pointer ignores movement within it. */
  slack: 0.125,
  /** The slack shrinks to zero as the pointer's recent travel grows from `resting` to `moving`. */
  travel: { resting: 0.03, moving: 0.07 },
  /** How far back "recent" reaches. */
  travelMs: 350,
  smoothingMs: 20,
};

/** Makes a distance count about the same both ways on a usual screen. */
const HEIGHT_PER_WIDTH = 9 / 16;

export type Pointer = (aim: Position, timeMs: number) => Position;

export function withinRange({ x, y }: Position): Position {
  return { x: Math.min(Math.max(x, -1), 1), y: Math.min(Math.max(y, -1), 1) };
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, (a.y - b.y) * HEIGHT_PER_WIDTH);
}

/** Aiming past an edge pulls harder, so that the slack never keeps the pointer from it. */
function pastEdge(value: number): number {
  return value + 3 * Math.sign(value) * Math.max(Math.abs(value) - 1, 0);
}

function towards(from: Position, to: Position, share: number): Position {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Steadies where a head points. At rest the pointer follows as if on a slack string; once it is under way, the
 * string is drawn in, so that it arrives where it was aimed. A One Euro filter, which goes by speed alone, cannot
 * tell a still head's sway from careful aiming.
 */
export function createPointer(): Pointer {
  let last: { position: Position; earlier: Position; timeMs: number } | null = null;
  return ({ x, y }, timeMs) => {
    const aim = { x: pastEdge(x), y: pastEdge(y) };
    last ??= { position: withinRange(aim), earlier: withinRange(aim), timeMs };
    const stepMs = timeMs - last.timeMs;
    const share = (ms: number): number => 1 - Math.exp(-stepMs / ms);
    const { resting, moving } = POINTER.travel;
    const calm = (moving - distance(last.position, last.earlier)) / (moving - resting);
    const slack = POINTER.slack * Math.min(Math.max(calm, 0), 1);
    const gap = distance(aim, last.position);
    const pull = gap > slack ? 1 - slack / gap : 0;
    const position = withinRange(towards(last.position, aim, pull * share(POINTER.smoothingMs)));
    last = { position, earlier: towards(last.earlier, position, share(POINTER.travelMs)), timeMs };
    return position;
  };
}
