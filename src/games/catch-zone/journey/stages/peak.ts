import type { Stage } from '../../rules/journey/stage';
import { pattern, mirror, order } from './notation';

/* Frozen fruit: the first catch sends it to the next lane, where it lands again two rows later. */

const firstIce = pattern('first ice', '.o]. ... ... ... .o[.');
const hop = pattern('hop', 'p].. ... ... .o].');
const rally = pattern('rally', 'o].. ... X.X .o[. ... .XX');
const juggle = pattern('juggle', '.o]. .a. ... .p.');
const doubles = pattern('doubles', 'p].. o].. ... ... ..m');
const thinIce = pattern('thin ice', 'Xm]X ... XX.');
const icicles = pattern('icicles', 'o]XX aXX X.X XXp');
const snowfall = pattern('snowfall', '.a. .a. .p. .o.', 55);
const drift = pattern('drift', 'a<.. .p>X XX<o> Xp<.');
const poles = pattern('poles', 'aX. XpX .Xo XpX');
const slalom = pattern('slalom', 'aXX XaX XXp XpX oXX');
const skiJump = pattern('ski jump', 'XaX pXX ... XXm[ ... X.X');
const flurry = pattern('flurry', 'X<o>]X ... XX. Xp<X> a<X>X');
const iceCup = order('ice cup', ['orange', 'apple', 'pear'], 'ao]X ... XX. XaX pXo');
const sundae = order('sundae', ['melon', 'pear', 'pear'], 'pXa X<p>X Xm[o ... .XX');
const shield = pattern('shield', '.s.');
const snail = pattern('snail', '.z.');
const prize = pattern('prize', 'Xm[X');

const snowball = pattern('snowball', 'XX. ..o[');
const avalanche = pattern('avalanche', 'XXa XpX o]XX ... X.X');
const whiteout = pattern('whiteout', 'aXX X<p>]X ... XX. Xo[X');

// prettier-ignore
export const stages: Record<string, Stage> = {
  '4-1': { fallSeconds: 2, beatSeconds: 0.7, goal: 13_000, patterns: [
    firstIce, snowfall, hop, poles, thinIce, mirror(poles), juggle, slalom, mirror(thinIce), mirror(hop), drift,
    icicles, mirror(juggle), rally, poles, prize,
  ] },
  '4-2': { fallSeconds: 1.9, beatSeconds: 0.62, goal: 14_000, patterns: [
    hop, rally, mirror(rally), doubles, icicles, thinIce, mirror(icicles), mirror(doubles), poles, rally,
    mirror(thinIce), icicles, juggle, slalom, mirror(rally), mirror(icicles), prize,
  ] },
  '4-3': { fallSeconds: 1.7, beatSeconds: 0.64, goal: 19_000, patterns: [
    snowfall, poles, shield, slalom, skiJump, mirror(poles), hop, mirror(slalom), snowfall, mirror(skiJump),
    slalom, juggle, poles, mirror(hop), mirror(slalom), snowfall, skiJump, prize,
  ] },
  '4-4': { fallSeconds: 1.9, beatSeconds: 0.64, goal: 22_000, patterns: [
    juggle, iceCup, poles, sundae, snowfall, icicles, mirror(iceCup), hop, drift, mirror(juggle),
    mirror(sundae), mirror(poles), iceCup, doubles, snowfall, mirror(icicles), prize,
  ] },
  '4-5': { fallSeconds: 1.8, beatSeconds: 0.6, goal: 17_000, patterns: [
    drift, flurry, slalom, snail, mirror(flurry), hop, mirror(drift), snowfall, skiJump, flurry, shield,
    iceCup, mirror(slalom), doubles, mirror(flurry), snowfall, poles, drift, prize,
  ] },
  // Big Flurry buries two lanes at a time. Only frozen fruit, caught twice, is hard enough to hurt.
  '4-6': { fallSeconds: 1.8, beatSeconds: 0.62, goal: 20_000, boss: { health: 21, weakness: 'frozen', phases: [
    [hop, snowball, rally, mirror(snowball)],
    [avalanche, doubles, mirror(avalanche), icicles],
    [whiteout, mirror(avalanche), mirror(whiteout), avalanche],
  ] } },
};
