import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { TEST_DATA } from '../../e2e/support/cameraData.ts';
import { findChromium, QUIET_FLAGS } from '../../e2e/support/chromium.ts';
import { startServer } from '../../support/serverProcess.ts';
import { serveSite } from '../serveSite.ts';
import { fakeCamera } from './camera.ts';
import { measure, PROBE, type Figures } from './measure.ts';
import { FLOOR, GAMES, WARM_UP_SECONDS, type Input, type Scenario } from './scenarios.ts';

const USAGE = `npm run bench:frames -- [DIR] [options]

  DIR            The folder with expressions.mp4, or with clips/ (default: TEST_DATA). Without it the camera is off
  --only TEXT    The scenes with TEXT in their name, beside the floor: zone, journey or america
  --seconds N    How long each is measured (default: 10)
  --slowdown N   How many times the processor is slowed for the second round (default: 4). 1 leaves that round out
  --site PLACE   Another build: its address, or its folder with dist/ and dist-server/
  --trace DIR    Saves a trace of each scene, for Chromium's Performance panel. Tracing raises every figure`;

/** A slowed game may drop this many more frames in a hundred than the slowed floor. */
const DROPPED_TARGET_POINTS = 5;
/** Frames that are never drawn cost nothing, so a machine that drops more than this flatters a figure. */
const MOST_DROPPED_PERCENT = 10;
const PATIENCE_MS = 90_000;

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      only: { type: 'string', default: '' },
      seconds: { type: 'string', default: '10' },
      slowdown: { type: 'string', default: '4' },
      site: { type: 'string' },
      trace: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  const games = GAMES.filter(({ name }) => name.toLowerCase().includes(values.only.toLowerCase()));
  const [seconds, slowdown] = [Number(values.seconds), Number(values.slowdown)];
  if (games.length === 0) throw new Error(`No scene has "${values.only}" in its name.\n\n${USAGE}`);
  if (!(seconds > 0 && slowdown >= 1))
    throw new Error(`--seconds takes a number above 0, and --slowdown one from 1 up.\n\n${USAGE}`);
  const clips = positionals[0] ?? TEST_DATA;
  const input: Input = clips ? 'camera' : 'keys';
  return { ...values, games, seconds, slowdown, clips, input };
}
type Options = ReturnType<typeof readOptions>;

async function openSite(place: string | undefined) {
  if (place === undefined) return serveSite();
  if (/^https?:/.test(place)) return { origin: place, stop() {} };
  const cli = join(place, 'dist-server/cli.js');
  if (!existsSync(cli)) throw new Error(`${cli} is missing. Run "npm run build" in ${place}.`);
  const { address, stop } = await startServer(process.execPath, [cli, '--port', '0']);
  return { origin: address, stop };
}

async function play(browser: Browser, baseURL: string, scenario: Scenario, rate: number, options: Options) {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  try {
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(PROBE);
    await scenario.reach(page, options.input);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
    await page.evaluate(() => window.frameClock.release());
    await page.waitForTimeout(WARM_UP_SECONDS * 1000);
    const path = options.trace && join(options.trace, `${scenario.name.split(',')[0]} ${rate}x.json`);
    if (path) await browser.startTracing(page, { path });
    const figures = await measure(browser, page, options.seconds).finally(
      () => path && browser.stopTracing(),
    );
    return { figures, note: await scenario.describe(page) };
  } finally {
    await page.close();
  }
}

/** Slowing keeps a core busy, so processor time is given at full speed only. The targets are for the camera on. */
function cellsOf({ cpuTarget }: Scenario, figures: Figures, floor: Figures, rate: number, input: Input) {
  const times = figures.cores / floor.cores;
  const points = figures.droppedPercent - floor.droppedPercent;
  const verdict = (target: string, met: boolean) =>
    cpuTarget && input === 'camera' ? `${target}: ${met ? 'met' : 'MISSED'}` : '';
  const dropped = `${figures.droppedPercent.toFixed(1)}%`;
  if (rate > 1)
    return [dropped, verdict(`floor + ${DROPPED_TARGET_POINTS}`, points <= DROPPED_TARGET_POINTS)];
  return [
    figures.cores.toFixed(2),
    times.toFixed(2),
    figures.droppedPercent > MOST_DROPPED_PERCENT && times <= cpuTarget!
      ? 'not judged: too many frames dropped'
      : verdict(String(cpuTarget), times <= cpuTarget!),
    dropped,
    figures.mainMsPerFrame.toFixed(2),
    figures.commitsPerSecond.toFixed(1),
  ];
}

const COLUMNS = {
  full: ['Cores', '× floor', 'Target', 'Dropped frames', 'Main thread, ms a frame', 'Commits/s'],
  slowed: ['Dropped frames', 'Target'],
};

const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

async function printRound(browser: Browser, origin: string, rate: number, options: Options) {
  const head = [
    rate > 1 ? `${rate}× slower` : 'Full speed',
    ...COLUMNS[rate > 1 ? 'slowed' : 'full'],
    'Note',
  ];
  console.log();
  printRow(head);
  printRow(head.map(() => '---'));
  let floor: Figures | undefined;
  for (const scenario of [FLOOR, ...options.games]) {
    try {
      const { figures, note } = await play(browser, origin, scenario, rate, options);
      floor ??= figures;
      printRow([scenario.name, ...cellsOf(scenario, figures, floor, rate, options.input), note]);
    } catch (error) {
      if (!floor) throw error;
      printRow([scenario.name, `Not measured. ${(error as Error).message.split('\n')[0]}`]);
      process.exitCode = 1;
    }
  }
}

async function main() {
  const options = readOptions();
  if (options.help) return console.log(USAGE);
  const args = [...QUIET_FLAGS, ...(options.clips ? fakeCamera(options.clips) : [])];
  await using browser = await chromium.launch({ executablePath: findChromium(), args });
  const site = await openSite(options.site);
  try {
    console.log(`Chromium ${browser.version()}, 1366×768, ${options.seconds} s each`);
    if (!options.clips)
      console.log(`With no clip, this leaves out the camera, the recogniser and the targets.\n\n${USAGE}`);
    for (const rate of new Set([1, options.slowdown])) await printRound(browser, site.origin, rate, options);
  } finally {
    await site.stop();
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
