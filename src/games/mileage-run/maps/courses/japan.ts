import type { CourseProfile } from '../../rules/course';
import { arc, gap, highItem, item, line, low, overhead } from './pieces';

/** Jumps and slides take turns, about two seconds apart, with a rest after every few. */
export const japanCourse: CourseProfile = {
  metresPerSecond: 6,
  topMetresPerSecond: 8.8,
  openingSteps: [
    { name: 'arrival', lengthMetres: 20, pieces: [line(13, 8)] },
    { name: 'first lantern', lengthMetres: 13, pieces: [low(6), arc(6)] },
    { name: 'first banner', lengthMetres: 13, pieces: [overhead(6), line(6, 5)] },
  ],
  loopSteps: [
    { name: 'stream', lengthMetres: 15, driftMetres: 1.5, pieces: [gap(5, 2.4), arc(5)] },
    { name: 'shop banner', lengthMetres: 11, driftMetres: 1.5, pieces: [overhead(5), line(5, 5)] },
    { name: 'garden lantern', lengthMetres: 12, driftMetres: 1.5, pieces: [low(5), arc(5)] },
    { name: 'card stall', lengthMetres: 14, pieces: [item(2, 'card'), line(8, 7)] },
    { name: 'tea house', lengthMetres: 15, driftMetres: 1.5, pieces: [overhead(5), line(5, 5)] },
    { name: 'temple lantern', lengthMetres: 11, driftMetres: 1.5, pieces: [low(5), arc(5)] },
    { name: 'temple banner', lengthMetres: 12, driftMetres: 1.5, pieces: [overhead(5), line(5, 5)] },
    { name: 'sushi bar', lengthMetres: 13, pieces: [line(2, 3), highItem(8, 'sushi')] },
    { name: 'carp pond', lengthMetres: 16, driftMetres: 1.5, pieces: [gap(6, 2.8), arc(6)] },
    { name: 'ramen shop', lengthMetres: 17, pieces: [overhead(5), line(5, 5), highItem(13, 'ramen')] },
    {
      name: 'bullet train',
      lengthMetres: 54,
      pieces: [
        item(4, 'sneakers'),
        line(10, 5),
        low(17),
        line(23, 4),
        overhead(29),
        line(35, 4),
        gap(41, 2.6),
      ],
    },
    { name: 'shrine', lengthMetres: 18, pieces: [overhead(5), line(5, 5), highItem(13, 'shield')] },
  ],
};
