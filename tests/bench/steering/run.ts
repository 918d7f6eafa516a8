import { cpus, loadavg } from 'node:os';
import { chromium, type Page } from '@playwright/test';
import { posesDuringClip } from '../../e2e/support/cameraProbe.ts';
import { findChromium, QUIET_FLAGS } from '../../e2e/support/chromium.ts';
import { serveSite } from '../serveSite.ts';
import { accuracy, CONDITIONS } from './accuracy.ts';
import { flicker } from './flicker.ts';
import { latency } from './latency.ts';
import { readOptions } from './options.ts';
import { play } from './play.ts';
import { soak } from './soak.ts';
import { bundleRivals, onStage, PIPELINES, type Pipeline } from './stage.ts';

type Results<T> = Partial<Record<Pipeline, T>>;

const { pictures, faces, trained = '', clip, soakMinutes, full, parts, pipelines } = readOptions();
const rivals = await bundleRivals();
const site = await serveSite();
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...QUIET_FLAGS, '--js-flags=--expose-gc'],
});
const bench = { browser, origin: site.origin, pictures, trained, rivals };
const notes: string[] = [];

async function each<T>(among: readonly Pipeline[], measure: (page: Page, pipeline: Pipeline) => Promise<T>) {
  const results: Results<T> = {};
  for (const pipeline of pipelines.filter((name) => among.includes(name)))
    results[pipeline] = await onStage(bench, pipeline, (page) => measure(page, pipeline));
  return results;
}

function row<T>(
  name: string,
  results: Results<T>,
  show: (it: T) => string,
  target: string,
  met?: (ours: T) => boolean,
) {
  const cells = PIPELINES.map((pipeline) =>
    results[pipeline] === undefined ? '–' : show(results[pipeline]),
  );
  const verdict = results.ours === undefined || !met ? '' : met(results.ours) ? ': met' : ': MISSED';
  console.log(`| ${name} | ${cells.join(' | ')} | ${target}${verdict} |`);
}

const MEASURES = {
  async latency() {
    const results = await each(PIPELINES, (page) => latency(page, pictures, 16));
    const { floor, baseline } = results;
    const ms = (value: number) => `${value.toFixed(0)} ms`;
    row(
      "New picture → basket's zone, median",
      results,
      (it) => ms(it.medianMs),
      'floor + 35 ms, and a third of the baseline',
      floor && baseline && ((it) => it.medianMs <= Math.min(floor.medianMs + 35, baseline.medianMs / 3)),
    );
    row(
      'The same, p95',
      results,
      (it) => ms(it.p95Ms),
      'floor + 80 ms',
      floor && ((it) => it.p95Ms <= floor.p95Ms + 80),
    );
    row('Turns that never arrived', results, (it) => `${it.never} of ${it.count}`, '');
  },

  async accuracy() {
    for (const condition of CONDITIONS) {
      const every = full || condition.read ? 1 : 11;
      // The baseline's model knows neither tilt nor lean, and the floor is told the answer.
      const among: Pipeline[] = condition.gesture ? ['ours'] : ['ours', 'baseline'];
      const results = await each(among, (page) => accuracy(page, pictures, condition, every));
      const percent = ({ count, wrong }: NonNullable<typeof results.ours>) =>
        (1 - wrong.length / count) * 100;
      row(
        condition.name,
        results,
        (it) => (it.count ? `${percent(it).toFixed(1)}% of ${it.count}` : 'no such pictures'),
        `${condition.targetPercent}%`,
        (it) => percent(it) >= condition.targetPercent,
      );
      for (const face of results.ours?.wrong ?? []) notes.push(`${condition.name}: ${JSON.stringify(face)}`);
    }
  },

  async expressions() {
    if (!clip) return;
    const results = await each(full ? ['ours', 'baseline'] : ['ours'], async (page) =>
      (await posesDuringClip(page, clip, 18)).filter((seen) => seen !== 'center/center'),
    );
    row(
      'False poses in 18 s of expressions',
      results,
      (it) => `${it.length}`,
      'none',
      (it) => it.length === 0,
    );
  },

  async flicker() {
    const results = await each(['ours', 'baseline'], (page) => flicker(page, pictures, full ? 16 : 2));
    const show = (it: NonNullable<typeof results.ours>) => `${it.changes} in ${it.heads * 2} s`;
    row('Zone changes, held at the threshold', results, show, 'none', (it) => it.changes === 0);
  },

  async play() {
    const toLevel = full ? 8 : 2;
    const results = await each(full ? PIPELINES : ['ours'], (page) => play(page, faces, toLevel));
    row(
      'Level reached by a scripted face',
      results,
      ({ level, phase }) => (phase === 'playing' ? `${level}, stopped there` : `${level}, ${phase}`),
      full ? '8' : '2 (8 with --full)',
      (it) => it.level >= toLevel,
    );
    row(
      'Long tasks during play',
      results,
      (it) => `${it.longTasks}`,
      'none',
      (it) => it.longTasks === 0,
    );
  },
};

async function memory() {
  const results = await each(['ours'], (page) => soak(browser, page, faces, soakMinutes));
  for (const [key, name, slack] of [
    ['tensors', 'Tensors', 0],
    ['heapMegabytes', "The page's heap, MB", 0.1],
    ['processMegabytes', 'The whole process, MB', 0.1],
  ] as const) {
    row(
      `${name}, over ${soakMinutes} min`,
      results,
      ({ before, after }) => [before, after].map((it) => Number(it[key].toFixed(1))).join(' → '),
      slack ? `within ${slack * 100}%` : 'the same',
      ({ before, after }) => !(after[key] > before[key] * (1 + slack)),
    );
  }
}

try {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`;
  console.log(
    `Chromium ${browser.version()}, ${machine}, ${full ? 'every picture' : 'a sample; --full takes all'}\n`,
  );
  console.log('| Measure | Ours | Baseline | Floor | Target |\n|---|---|---|---|---|');
  for (const part of parts) await MEASURES[part]();
  if (soakMinutes > 0) await memory();
  if (notes.length > 0) console.log(`\nPictures that ours got wrong:\n${notes.join('\n')}`);
} finally {
  await browser.close();
  site.stop();
}
