import type { AimedPattern, Pattern, PatternPiece } from '../../rules/journey/stage';
import { isFruit, ZONES, type Fruit, type ItemKind, type Zone } from '../../rules/run';
import { TUNING } from '../../rules/tuning';

/*
 * A pattern is written as rows with spaces between them, in the order of landing: 'a.. .a. XaX'.
 * A row has a letter for each lane, left to right, where the thing lands. Marks may follow a letter.
 *
 *   a apple    p pear     o orange   m watermelon      < >  drifts left or right into this lane
 *   X bomb     s shield   z snail    h heart           [ ]  frozen: bounces left or right, for two beats
 *   . nothing                                          ! ~  falls fast or slowly
 */
const KINDS: Partial<Record<string, ItemKind>> = {
  a: 'apple',
  p: 'pear',
  o: 'orange',
  m: 'melon',
  X: 'bomb',
  s: 'shield',
  z: 'slow',
  h: 'heart',
};

function readPiece([letter = '', ...marks]: string, zone: Zone): PatternPiece {
  const kind = KINDS[letter];
  if (!kind) throw new Error(`"${letter}" is not one of ${Object.keys(KINDS).join(' ')} .`);
  const beside = (by: number, mark: string): Zone => {
    const lane = ZONES[ZONES.indexOf(zone) + by];
    if (!lane) throw new Error(`"${mark}" in the ${zone} lane needs a lane beyond the edge`);
    return lane;
  };

  const piece: PatternPiece = { kind, zone };
  for (const mark of marks) {
    if (mark === '<' || mark === '>') piece.driftsFrom = beside(mark === '<' ? 1 : -1, mark);
    else if (mark === '!' || mark === '~') piece.speed = mark === '!' ? 'fast' : 'slow';
    else if (isFruit(kind)) piece.bouncesTo = beside(mark === '[' ? -1 : 1, mark);
    else throw new Error('only fruit can be frozen');
  }
  return piece;
}

function readRow(row: string): PatternPiece[] {
  const cells = row.match(/.[<>[\]!~]*/g) ?? [];
  if (cells.length !== ZONES.length) throw new Error(`it has ${cells.length} lanes, not ${ZONES.length}`);
  const pieces = ZONES.flatMap((zone, lane) => {
    const cell = cells[lane] ?? '.';
    return cell === '.' ? [] : readPiece(cell, zone);
  });
  const starts = new Set(pieces.map(({ zone, driftsFrom }) => driftsFrom ?? zone));
  if (starts.size < pieces.length)
    throw new Error('two things would appear in one lane, one hiding the other');
  return pieces;
}

function markChoice(row: PatternPiece[]): PatternPiece[] {
  const worth = ({ kind }: PatternPiece): number => (isFruit(kind) ? TUNING.points[kind] : 0);
  const most = Math.max(...row.map(worth));
  if (row.filter(worth).length < 2) return row;
  return row.map((piece) =>
    worth(piece) ? { ...piece, choice: worth(piece) === most ? 'richest' : 'poorer' } : piece,
  );
}

function readRows(name: string, rows: string): PatternPiece[][] {
  const read = (row: string): PatternPiece[] => {
    try {
      return readRow(row);
    } catch (error) {
      throw new Error(`Pattern "${name}", row "${row}": ${(error as Error).message}`, { cause: error });
    }
  };
  return rows.trim().split(/\s+/).map(read);
}

export function pattern(name: string, rows: string, beatPercent?: number): Pattern {
  return { name, rows: readRows(name, rows).map(markChoice), beatPercent };
}

/** A pattern with a customer, who wants these three fruit in any order. */
export function order(name: string, wants: [Fruit, Fruit, Fruit], rows: string): Pattern {
  return { name, rows: readRows(name, rows), order: wants };
}

const OPPOSITE: Record<Zone, Zone> = { left: 'right', center: 'center', right: 'left' };

/** The same pattern with left and right exchanged. */
export function mirror(original: Pattern): Pattern {
  const flip = ({ zone, driftsFrom, bouncesTo, ...piece }: PatternPiece): PatternPiece => ({
    ...piece,
    zone: OPPOSITE[zone],
    driftsFrom: driftsFrom && OPPOSITE[driftsFrom],
    bouncesTo: bouncesTo && OPPOSITE[bouncesTo],
  });
  return { ...original, rows: original.rows.map((row) => row.map(flip)) };
}

/** A boss's attack on the basket's own lane: the rows for a basket on the left, and for one in the centre. */
export function aimed(name: string, leftRows: string, centerRows: string): AimedPattern {
  const left = pattern(name, leftRows);
  return { left, center: pattern(name, centerRows), right: mirror(left) };
}
