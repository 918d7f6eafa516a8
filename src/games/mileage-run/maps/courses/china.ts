import type { CourseProfile } from '../../rules/course';
import { arc, doubleArc, fork, gap, highItem, item, line, low, overhead } from './pieces';

/** Hazards in tight pairs with long rests between, and forks whose richer side lands just before a hazard. */
export const chinaCourse: CourseProfile = {
  metresPerSecond: 7,
  topMetresPerSecond: 7.6,
  openingSteps: [
    { name: 'arrival', lengthMetres: 23, pieces: [line(14, 8)] },
    { name: 'first crates', lengthMetres: 13, pieces: [low(5), arc(5)] },
    { name: 'first fork', lengthMetres: 17, pieces: fork(8) },
  ],
  loopSteps: [
    {
      name: 'jump, then slide',
      lengthMetres: 22,
      driftMetres: 3,
      pieces: [low(5, 2), arc(5), overhead(13), line(13, 4)],
    },
    {
      name: 'slide, then jump',
      lengthMetres: 21,
      driftMetres: 3,
      pieces: [overhead(4), line(4, 4), gap(12, 3.6), arc(12)],
    },
    {
      name: 'fork before the lanterns',
      lengthMetres: 27,
      pieces: [item(2, 'card'), ...fork(10), overhead(19, 2), line(19, 4)],
    },
    { name: 'noodle stall', lengthMetres: 11, pieces: [item(2, 'ramen'), highItem(7, 'sushi')] },
    { name: 'canal', lengthMetres: 21, driftMetres: 3, pieces: [gap(10, 7.2), doubleArc(10)] },
    {
      name: 'lantern street',
      lengthMetres: 30,
      driftMetres: 2,
      pieces: [overhead(5, 3), line(5, 5), low(14, 2), arc(14), overhead(22), line(22, 3)],
    },
    { name: 'fork before the crates', lengthMetres: 27, pieces: [...fork(8), low(19, 2), arc(19)] },
    { name: 'temple yard', lengthMetres: 12, pieces: [highItem(5, 'shield')] },
    {
      name: 'dragon dance',
      lengthMetres: 62,
      pieces: [
        item(4, 'sneakers'),
        line(11, 5),
        low(19, 2),
        line(25, 4),
        overhead(31, 2),
        line(37, 4),
        gap(45, 4),
      ],
    },
  ],
};
