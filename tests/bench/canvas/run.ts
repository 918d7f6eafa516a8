/** How long restoring a Catchmind drawing takes as it grows to the size limit. `--quick` runs each size once. */
import { cpus } from 'node:os';
import { openRandom } from '../../../src/core/random.ts';
import { createPainter } from '../../../src/games/catchmind/canvas/painter.ts';
import { FILL_POINTS, type DrawAction } from '../../../src/games/catchmind/rules/drawing.ts';
import { LIMITS } from '../../../src/games/catchmind/rules/limits.ts';

/** What a 1366×768 laptop and a 360-pixel phone at triple density both get. */
const SCALE = 2;
const STROKE_POINTS = 100;
const RUNS = process.argv.includes('--quick') ? 1 : 5;

/** Wandering strokes in the three narrower widths, about five units from point to point. */
function scribbles(points: number): DrawAction[] {
  const random = openRandom(1);
  return Array.from({ length: points / STROKE_POINTS }, () => {
    let [x, y, heading] = [random.between(0, 2160), random.between(0, 1440), random.between(0, 6)];
    const path = Array.from({ length: STROKE_POINTS }, () => {
      heading += random.between(-40, 40) / 100;
      x = Math.min(Math.max(x + 20 * Math.cos(heading), 0), 2160);
      y = Math.min(Math.max(y + 20 * Math.sin(heading), 0), 1440);
      return [Math.round(x), Math.round(y)];
    });
    return {
      kind: 'stroke',
      color: random.pick([3, 5, 11, 15]),
      width: random.pick([2, 5, 12]),
      points: path.flat(),
    };
  });
}

function wholeCanvasFills(points: number): DrawAction[] {
  return Array.from({ length: points / FILL_POINTS }, (_, index) => ({
    kind: 'fill',
    color: 1 + (index % 2),
    x: 0,
    y: 0,
  }));
}

/** Processor time, so that other work on the machine counts for less. */
function restoreMs(actions: DrawAction[]) {
  const painter = createPainter(SCALE);
  const before = process.cpuUsage();
  painter.aim(actions);
  while (painter.step());
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const rows = Object.entries({ scribbles, wholeCanvasFills }).flatMap(([drawing, make]) => {
  restoreMs(make(LIMITS.drawingPoints / 10));
  return [4, 2, 1].map((part) => {
    const points = LIMITS.drawingPoints / part;
    const ms = Array.from({ length: RUNS }, () => restoreMs(make(points))).sort((a, b) => a - b)[RUNS >> 1];
    return { drawing, points, ms: Math.round(ms), 'µs a point': Math.round((ms * 1000) / points) };
  });
});
console.log(`${cpus()[0].model}, Node ${process.version}, median of ${RUNS}`);
console.table(rows);
