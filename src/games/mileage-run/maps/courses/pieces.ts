import type { ItemKind, CoursePiece } from '../../rules/course';

// Shorthand for writing courses. The first number is always the middle of the piece, in metres into its step.

export function low(atMetres: number, count = 1): CoursePiece {
  return { kind: 'low', atMetres, count };
}

export function overhead(atMetres: number, count = 1): CoursePiece {
  return { kind: 'overhead', atMetres, count };
}

export function gap(atMetres: number, widthMetres: number): CoursePiece {
  return { kind: 'gap', atMetres, widthMetres };
}

export function line(atMetres: number, count: number): CoursePiece {
  return { kind: 'coins', shape: 'line', atMetres, count };
}

export function arc(atMetres: number): CoursePiece {
  return { kind: 'coins', shape: 'arc', atMetres, count: 5 };
}

export function doubleArc(atMetres: number): CoursePiece {
  return { kind: 'coins', shape: 'doubleArc', atMetres, count: 9 };
}

/** Three coins along the ground, or nine for a double jump over them. */
export function fork(atMetres: number): CoursePiece[] {
  return [{ kind: 'coins', shape: 'line', atMetres, count: 3, spare: true }, doubleArc(atMetres)];
}

/** An item in the traveller's way. */
export function item(atMetres: number, kind: ItemKind): CoursePiece {
  return { kind: 'item', item: kind, atMetres, heightMetres: 1 };
}

/** An item that takes a jump. */
export function highItem(atMetres: number, kind: ItemKind): CoursePiece {
  return { kind: 'item', item: kind, atMetres, heightMetres: 3 };
}
