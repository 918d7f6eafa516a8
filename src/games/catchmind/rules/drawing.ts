import { LIMITS } from './limits.ts';

/** The canvas in logical units. Coordinates are whole quarters of a unit; widths are whole units. */
export const CANVAS = { width: 540, height: 360, stepsPerUnit: 4, widestStroke: 64, colors: 24 } as const;

/** A fill costs as much as this many points, which bounds the time it takes to restore a drawing. */
export const FILL_POINTS = 250;

/** `points` is flat: x, y, x, y… `color` is a place in the palette; 0 is the paper, and so the eraser. */
export type DrawOp =
  | { op: 'start'; color: number; width: number; points: number[] }
  | { op: 'more'; points: number[] }
  | { op: 'fill'; color: number; x: number; y: number }
  | { op: 'clear' }
  | { op: 'undo' }
  | { op: 'redo' };

export type DrawAction =
  | { kind: 'stroke'; color: number; width: number; points: readonly number[] }
  | { kind: 'fill'; color: number; x: number; y: number }
  | { kind: 'clear' };

export interface Drawing {
  actions: readonly DrawAction[];
  /** What redo brings back, last first. */
  undone: readonly DrawAction[];
  /** The cost of all of `actions`, those behind a clear included. */
  points: number;
}

export const EMPTY_DRAWING: Drawing = { actions: [], undone: [], points: 0 };

function pointsOf(action: DrawAction): number {
  if (action.kind === 'stroke') return action.points.length / 2;
  return action.kind === 'fill' ? FILL_POINTS : 0;
}

function sumPoints(actions: readonly DrawAction[]): number {
  return actions.reduce((sum, action) => sum + pointsOf(action), 0);
}

export function drawingOf(actions: readonly DrawAction[]): Drawing {
  return { actions, undone: [], points: sumPoints(actions) };
}

/** The actions that make the picture: those since the last clear. */
export function visibleActions(drawing: Drawing): readonly DrawAction[] {
  return drawing.actions.slice(drawing.actions.findLastIndex((action) => action.kind === 'clear') + 1);
}

/** How many more points fit. Clearing the canvas gives them all back. */
export function pointsLeft(drawing: Drawing): number {
  return LIMITS.drawingPoints - sumPoints(visibleActions(drawing));
}

/** When over the limit, drops the actions before the last clear to make room. They can then no longer be undone. */
function withinLimit(drawing: Drawing): Drawing | null {
  if (drawing.points <= LIMITS.drawingPoints) return drawing;
  const visible = drawingOf(visibleActions(drawing));
  return visible.points <= LIMITS.drawingPoints ? visible : null;
}

function add(drawing: Drawing, action: DrawAction): Drawing | null {
  const points = drawing.points + pointsOf(action);
  return withinLimit({ actions: [...drawing.actions, action], undone: [], points });
}

/**
 * The drawer, the server and every viewer run this, so all hold the same drawing.
 * Returns the same object when the op changes nothing, and null when it does not fit.
 */
export function applyDrawOp(drawing: Drawing, op: DrawOp): Drawing | null {
  const { actions, undone, points } = drawing;
  const last = actions.at(-1);
  switch (op.op) {
    case 'start':
      return add(drawing, { kind: 'stroke', color: op.color, width: op.width, points: op.points });
    case 'more':
      if (last?.kind !== 'stroke') return drawing;
      return withinLimit({
        actions: actions.with(-1, { ...last, points: last.points.concat(op.points) }),
        undone: [],
        points: points + op.points.length / 2,
      });
    case 'fill':
      return add(drawing, { kind: 'fill', color: op.color, x: op.x, y: op.y });
    case 'clear':
      return !last || last.kind === 'clear' ? drawing : add(drawing, { kind: 'clear' });
    case 'undo':
      if (!last) return drawing;
      return { actions: actions.slice(0, -1), undone: [...undone, last], points: points - pointsOf(last) };
    case 'redo': {
      const next = undone.at(-1);
      if (!next) return drawing;
      return { actions: [...actions, next], undone: undone.slice(0, -1), points: points + pointsOf(next) };
    }
  }
}
