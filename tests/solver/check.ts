import { aroundTheWorld } from '../../src/games/mileage-run/maps/aroundTheWorld';
import { STOPS } from '../../src/games/mileage-run/maps/route';
import { mapDatabase } from '../../src/games/mileage-run/maps/mapDatabase';
import type { MapDefinition } from '../../src/games/mileage-run/maps/mapDefinition';
import { collectableCoins } from '../../src/games/mileage-run/rules/result';
import { COURSE } from '../../src/games/mileage-run/rules/tuning';
import { readArguments, refuse } from '../support/commandLine';
import { impassable } from './impassable';
import { planSteps, playJoints, playLegs } from './joints';
import { isTutorial, proveNarrowing, proveNeck, proveNoRhythm, proveThreeStars } from './proof';
import { UnfairCourse } from './runs';
import { measureWindows } from './windows';

const USAGE = `Usage: npm run maps:check -- [MAP_ID…] [--impassable] [--phases N]
  MAP_ID        check only these maps: ${STOPS.map(({ mapId }) => mapId).join(', ')}
  --impassable  check a course made to fail instead, to see what a failure looks like
  --phases N    starting beats tried for each rhythm on each layout (default 2; 240 tries every one)`;

const DRAWS_PER_LAYOUT = 50;
const DRAWS_PER_JOINT = 3;
const WHOLE_RUNS = 20;

const OPTIONS = {
  impassable: { type: 'boolean' },
  phases: { type: 'string', default: '2' },
  help: { type: 'boolean' },
} as const;

/** Runs one proof, and reports it if it fails. */
function attempt<T>(subject: string, proof: () => T): T | null {
  try {
    return proof();
  } catch (error) {
    if (!(error instanceof UnfairCourse)) throw error;
    console.error(`FAIL ${subject}: ${error.message}`);
    process.exitCode = 1;
    return null;
  }
}

function checkMap(name: string, map: MapDefinition, phases: number): void {
  const { openingSteps, loopSteps } = map.courseProfile;
  const drifts = [...openingSteps, ...loopSteps].some(({ driftMetres }) => driftMetres);
  const seeds = Array.from({ length: drifts ? COURSE.layouts : 1 }, (_, seed) => seed);
  const onEveryLayout = <T>(proof: (seed: number) => T): T[] | null => {
    const results = seeds.map((seed) => attempt(`${name}, seed ${seed}`, () => proof(seed)));
    return results.includes(null) ? null : (results as T[]);
  };

  console.log(`${name} (${seeds.length === 1 ? 'one layout' : `all ${seeds.length} layouts`})`);
  const seconds = onEveryLayout((seed) => proveThreeStars(map, seed));
  if (seconds) {
    console.log(
      `  three stars  all ${collectableCoins(map)} coins, unhurt, in ${Math.max(...seconds).toFixed(1)} s`,
    );
  }
  const spare = onEveryLayout((seed) => proveNeck(map, seed, DRAWS_PER_LAYOUT));
  if (spare) {
    const draws = DRAWS_PER_LAYOUT * seeds.length;
    console.log(
      `  by neck      unhurt in ${draws} draws of ±100 ms slips, ${Math.min(...spare).toFixed(1)} s to spare`,
    );
  }
  const rhythms = isTutorial(map) ? null : onEveryLayout((seed) => proveNoRhythm(map, seed, phases));
  if (rhythms) {
    const tried = rhythms.reduce((sum, report) => sum + report.tried, 0);
    const { habit, run } = rhythms.map(({ best }) => best).sort((a, b) => b.run.body.x - a.run.body.x)[0]!;
    const percent = Math.round((100 * run.body.x) / map.targetDistance);
    console.log(`  no rhythm    none of ${tried} clears; the best gets ${percent}% of the way (${habit})`);
  }
}

function checkEndless(): void {
  const course = aroundTheWorld.courseProfile.endless!;
  const legs = [...course.openingLegs, ...course.loopLegs];
  const speeds = new Set(legs.map(({ metresPerSecond }) => metresPerSecond.toFixed(1)));
  console.log(`${aroundTheWorld.mapId} (${[...speeds].join(', ')} m/s)`);
  attempt(aroundTheWorld.mapId, () => {
    const plans = planSteps(course);
    console.log(`  by neck      all ${plans.size} steps of ${legs.length} legs, unhurt from rest to rest`);
    const joints = playJoints(course, plans, DRAWS_PER_JOINT);
    console.log(`  joints       all ${joints}, unhurt in ${DRAWS_PER_JOINT} draws each of ±100 ms slips`);
    for (let seed = 0; seed < WHOLE_RUNS; seed++) playLegs(aroundTheWorld, plans, seed, legs.length + 1);
    console.log(`  whole runs   ${WHOLE_RUNS} seeds, unhurt through ${legs.length + 1} legs`);
  });
}

function checkWindows(): void {
  const maps = mapDatabase
    .filter((map) => !isTutorial(map))
    .map((map) => ({ mapId: map.mapId, windows: measureWindows(map) }));
  console.log('timing windows');
  console.table(Object.fromEntries(maps.map(({ mapId, windows }) => [mapId, windows])));
  // Later maps are free to offer a rest: only the first three must tighten.
  attempt('timing windows', () => proveNarrowing(maps.slice(0, 3)));
}

function checkThatTheProofCanFail(): void {
  for (const proof of [() => proveThreeStars(impassable, 0), () => proveNeck(impassable, 0, 1)]) {
    try {
      proof();
      console.error('FAIL the proof passed a course that was made impassable');
      process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof UnfairCourse)) throw error;
      console.log(`impassable course refused, as it must be: ${error.message}`);
    }
  }
}

const { values, positionals } = readArguments(OPTIONS, USAGE);
const phases = Number(values.phases);
const unknown = positionals.find((id) => !STOPS.some(({ mapId }) => mapId === id));
if (unknown) refuse(`There is no map "${unknown}" in mapDatabase.ts.`, USAGE);
if (!Number.isInteger(phases) || phases < 1)
  refuse(`--phases takes a whole number from 1, not "${values.phases}".`, USAGE);

if (values.help) {
  console.log(USAGE);
} else if (values.impassable) {
  checkMap('impassable', impassable, phases);
} else {
  for (const map of mapDatabase) {
    if (positionals.length === 0 || positionals.includes(map.mapId)) checkMap(map.mapId, map, phases);
  }
  if (positionals.length === 0 || positionals.includes(aroundTheWorld.mapId)) checkEndless();
  if (positionals.length === 0) {
    checkWindows();
    checkThatTheProofCanFail();
  }
  if (!process.exitCode) console.log('Every map checked is fair.');
}
