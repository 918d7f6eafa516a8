import type { CourseProfile } from '../../rules/course';
import { arc, doubleArc, gap, highItem, item, line, low, overhead } from './pieces';

/** A move about every second, on short platforms. */
export const americaCourse: CourseProfile = {
  metresPerSecond: 8.2,
  openingSteps: [
    { name: 'arrival', lengthMetres: 26, pieces: [line(15, 10)] },
    { name: 'first cones', lengthMetres: 22, pieces: [low(5, 2), arc(5), overhead(16), line(16, 4)] },
  ],
  loopSteps: [
    {
      name: 'road works',
      lengthMetres: 30,
      driftMetres: 1.5,
      pieces: [gap(5, 4.8), arc(5), overhead(14), line(14, 3), low(23, 3), arc(23)],
    },
    {
      name: 'Broadway',
      lengthMetres: 36,
      driftMetres: 1.5,
      pieces: [
        overhead(3),
        line(3, 3),
        gap(12, 5.2),
        arc(12),
        overhead(21),
        line(21, 3),
        low(29, 2),
        arc(29),
      ],
    },
    {
      name: 'East River',
      lengthMetres: 29,
      pieces: [item(2, 'card'), gap(12, 8.4), doubleArc(12), overhead(23), line(23, 3)],
    },
    {
      name: 'piers',
      lengthMetres: 37,
      driftMetres: 1.5,
      pieces: [
        gap(4, 5),
        arc(4),
        gap(15, 5.4),
        arc(15),
        overhead(24),
        item(27, 'ramen'),
        low(32, 3),
        arc(32),
      ],
    },
    {
      name: 'diner',
      lengthMetres: 19,
      pieces: [overhead(5), line(5, 3), gap(14, 4.4), highItem(14, 'sushi')],
    },
    {
      name: 'rush hour',
      lengthMetres: 38,
      driftMetres: 1.5,
      pieces: [overhead(4), low(12, 3), arc(12), overhead(20), line(20, 3), gap(31, 8.6), doubleArc(31)],
    },
    {
      name: 'Fifth Avenue',
      lengthMetres: 19,
      pieces: [overhead(5), line(5, 3), low(14, 2), highItem(14, 'shield')],
    },
    {
      name: 'express lane',
      lengthMetres: 70,
      pieces: [
        item(5, 'sneakers'),
        low(15, 3),
        line(20, 3),
        overhead(25),
        gap(35, 5),
        line(41, 3),
        low(46, 2),
        overhead(56),
        line(62, 5),
      ],
    },
  ],
};
