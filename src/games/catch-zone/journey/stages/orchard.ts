import type { Stage } from '../../rules/journey/stage';
import { aimed, pattern, mirror } from './notation';

/* Runs, zigzags and gates, and the choice between two fruit that land together. */

const hello = pattern('hello', '.a. a.. .a. ..a');
const run = pattern('run', 'a.. a.. a.. p..', 45);
const middleRun = pattern('middle run', '.a. .a. .p. .o.', 45);
const stairs = pattern('stairs', 'a.. .p. ..o');
const zigzag = pattern('zigzag', 'a.. .a. p.. .p. o..', 80);
const sweep = pattern('sweep', 'a.. .a. ..p .p. o.. .o.', 75);
const longJump = pattern('long jump', 'p.. ..p o.. ..o', 115);
const loneBomb = pattern('lone bomb', 'a.. .X. ..a');
const hedge = pattern('hedge', 'a.X p.X .aX');
const gate = pattern('gate', '.a. XoX');
const sideGate = pattern('side gate', '.a. oXX');
const gatePath = pattern('gate path', 'XaX aXX .p.');
const firstChoice = pattern('first choice', 'ma. ... .am');
const choices = pattern('choices', 'oa. .pm ao. m.a', 115);
const temptation = pattern('temptation', '.a. maX .p. Xam');
const feast = pattern('feast', 'apo opa amp', 115);
const shield = pattern('shield', '.s.');
const heart = pattern('heart', '.h.');
const prize = pattern('prize', '.m.');

const acorn = aimed('acorn', 'Xa. .p. ..a', 'aX. p.. .a.');
const twoAcorns = aimed('two acorns', 'Xa. .Xp ..o', '.Xa .aX o..');
const acornRain = aimed('acorn rain', 'XXo .aX p..', 'oXX Xa. ..p');
const windfall = pattern('windfall', 'a.. .p. .am');

// prettier-ignore
export const stages: Record<string, Stage> = {
  '1-1': { fallSeconds: 2.2, beatSeconds: 1, goal: 14_000, patterns: [
    hello, firstChoice, run, middleRun, gate, mirror(run), stairs, loneBomb, sideGate, mirror(firstChoice),
    mirror(sideGate), mirror(stairs), gate, gatePath, mirror(run), hedge, mirror(gatePath), firstChoice,
    gatePath, mirror(sideGate), prize,
  ] },
  '1-2': { fallSeconds: 2.1, beatSeconds: 0.9, goal: 18_000, patterns: [
    stairs, zigzag, gate, mirror(zigzag), loneBomb, sweep, mirror(sideGate), run, mirror(gatePath), longJump,
    mirror(hedge), mirror(sweep), mirror(hedge), zigzag, gatePath, sweep, sideGate, middleRun,
    mirror(gatePath), prize,
  ] },
  '1-3': { fallSeconds: 2, beatSeconds: 0.9, goal: 14_000, patterns: [
    middleRun, gate, hedge, run, sideGate, shield, mirror(hedge), mirror(sideGate), stairs, gatePath, middleRun,
    gate, mirror(run), mirror(gatePath), heart, sideGate, zigzag, mirror(sideGate), gatePath, mirror(stairs),
    gate, mirror(gatePath), prize,
  ] },
  '1-4': { fallSeconds: 2, beatSeconds: 0.85, goal: 22_000, patterns: [
    firstChoice, choices, mirror(sideGate), run, gatePath, mirror(choices), temptation, feast, sideGate, zigzag,
    mirror(temptation), mirror(feast), gatePath, choices, mirror(gatePath), mirror(run), temptation, feast,
    mirror(sideGate), sideGate,
  ] },
  '1-5': { fallSeconds: 1.9, beatSeconds: 0.8, goal: 28_000, patterns: [
    run, middleRun, mirror(run), sweep, gatePath, feast, mirror(zigzag), temptation, longJump, mirror(gatePath),
    run, mirror(run), choices, hedge, mirror(sideGate), sweep, mirror(temptation), gatePath, middleRun,
    sideGate, mirror(sweep), mirror(gatePath), prize,
  ] },
  // King Acorn takes aim at the basket. Every fruit caught is thrown back at him.
  '1-6': { fallSeconds: 2, beatSeconds: 0.85, goal: 25_000, boss: { health: 54, weakness: 'fruit', phases: [
    [stairs, acorn, middleRun, acorn, mirror(windfall)],
    [twoAcorns, windfall, acorn, mirror(run)],
    [acornRain, zigzag, twoAcorns, temptation],
  ] } },
};
