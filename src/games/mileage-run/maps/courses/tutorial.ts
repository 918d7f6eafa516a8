import type { CourseProfile, CourseStep, ItemKind, CoursePiece } from '../../rules/course';
import { arc, doubleArc, gap, highItem, line, low, overhead } from './pieces';

/** Luggage under a sign, with no way past. */
function wall(atMetres: number): CoursePiece[] {
  return [
    { kind: 'low', atMetres, count: 1, forced: true },
    { kind: 'overhead', atMetres, count: 1, forced: true },
  ];
}

/** Jump for the item, then see what it does. */
function itemLesson(id: ItemKind, lengthMetres: number, then: CoursePiece[]): CourseStep {
  return {
    name: id,
    lengthMetres,
    pieces: [highItem(12, id), ...then],
    lesson: { id, cues: [{ atMetres: 10.2, move: 'jump' }] },
  };
}

export const tutorialCourse: CourseProfile = {
  metresPerSecond: 5.5,
  openingSteps: [
    { name: 'check-in', lengthMetres: 8, pieces: [] },
    {
      name: 'jump',
      lengthMetres: 21,
      pieces: [line(5, 3), low(14), arc(14.2)],
      lesson: { id: 'jump', cues: [{ atMetres: 12.2, move: 'jump' }] },
    },
    {
      name: 'double jump',
      lengthMetres: 25,
      pieces: [gap(15, 6), doubleArc(15.3)],
      lesson: {
        id: 'doubleJump',
        cues: [
          { atMetres: 12, move: 'jump' },
          { atMetres: 14.4, move: 'doubleJump' },
        ],
      },
    },
    {
      name: 'slide',
      lengthMetres: 21,
      pieces: [overhead(14), line(14, 5)],
      lesson: { id: 'slide', cues: [{ atMetres: 12.4, move: 'slide' }] },
    },
    { name: 'forced hit', lengthMetres: 23, pieces: wall(15), lesson: { id: 'hit', cues: [] } },
    itemLesson('sushi', 21, [line(18, 3)]),
    itemLesson('ramen', 21, [line(18, 3)]),
    itemLesson('shield', 31, wall(23)),
    itemLesson('card', 32, [line(23, 12)]),
    itemLesson('sneakers', 60, [line(20, 4), low(26, 2), overhead(33), gap(42, 6), line(42, 8)]),
    {
      name: 'rehearsal',
      lengthMetres: 64,
      pieces: [low(16), arc(16), overhead(28), line(28, 4), gap(40, 2.4), arc(40), overhead(52), line(57, 8)],
      lesson: { id: 'rehearsal', cues: [], real: true },
    },
  ],
  loopSteps: [],
};
