import type { Stage } from '../../rules/journey/stage';
import { pattern, mirror } from './notation';

/* The wind: a thing appears in one lane and lands in the next. */

const puff = pattern('puff', '..a> ... a<.. ...');
const breeze = pattern('breeze', '.a>. .p>. ..o>');
const gust = pattern('gust', 'a<.. a<.. a<.. o<..', 55);
const calm = pattern('calm', '.a. .a. .p. .o.', 50);
const wave = pattern('wave', 'a<.. .a>. ..p> .p<. o<..');
const tide = pattern('tide', '.a>. ..a> ..p> .p<. a<.. o<..', 85);
const ripple = pattern('ripple', 'a.. .a. p.. .p.', 85);
const rocks = pattern('rocks', 'XaX .pX oXX');
const mine = pattern('mine', '.a. aX<. p..');
const mineSweep = pattern('mine sweep', 'aX<. X<p>. .X>o');
const minefield = pattern('minefield', 'X<a>X .X<p> Xo<X>');
const crossing = pattern('crossing', 'a<X>. .p. .X<o>');
const swap = pattern('swap', 'Xm<X> .a. m<X>.');
const treasure = pattern('treasure', '.a<m> ... m<a>.');
const squall = pattern('squall', 'a<X>X X<p>X XX<o> Xp<X>');
const shield = pattern('shield', '.s>.');
const snail = pattern('snail', '.z<.');
const heart = pattern('heart', '.h>.');
const prize = pattern('prize', '.m<.');

const pincer = pattern('pincer', 'X<a>X .p>. ..o>');
const claw = pattern('claw', 'a<X>X .p>. ..a>');
const snap = pattern('snap', 'Xa<X> p<X>X .o>X');
const broadside = pattern('broadside', 'XX<a> Xp<X> o<X>X');

// prettier-ignore
export const stages: Record<string, Stage> = {
  '2-1': { fallSeconds: 2.2, beatSeconds: 0.85, goal: 17_000, patterns: [
    puff, breeze, calm, mirror(breeze), gust, rocks, mirror(gust), treasure, mine, wave, mirror(rocks), breeze,
    mirror(mine), mirror(rocks), mirror(wave), mineSweep, mirror(rocks), prize,
  ] },
  '2-2': { fallSeconds: 2, beatSeconds: 0.8, goal: 21_000, patterns: [
    wave, tide, rocks, mirror(tide), gust, mirror(rocks), mirror(gust), wave, squall, tide, rocks, mirror(wave),
    mirror(mine), mirror(rocks), mirror(squall), treasure,
  ] },
  '2-3': { fallSeconds: 2, beatSeconds: 0.8, goal: 19_000, patterns: [
    calm, mine, mirror(mine), mineSweep, shield, ripple, minefield, rocks, mirror(mineSweep), breeze,
    mirror(minefield), calm, mineSweep, mirror(rocks), mirror(ripple), minefield, mirror(mineSweep), rocks,
    squall, mirror(minefield), prize,
  ] },
  '2-4': { fallSeconds: 2, beatSeconds: 0.75, goal: 24_000, patterns: [
    breeze, crossing, mirror(crossing), treasure, swap, tide, mirror(swap), minefield, gust, crossing,
    mirror(rocks), wave, swap, mirror(crossing), mirror(gust), mirror(minefield), mirror(swap), rocks, crossing,
    prize,
  ] },
  '2-5': { fallSeconds: 1.9, beatSeconds: 0.72, goal: 25_000, patterns: [
    gust, mirror(gust), squall, wave, mineSweep, snail, mirror(squall), crossing, tide, minefield, heart,
    squall, gust, mirror(swap), mirror(mineSweep), mirror(wave), mirror(squall), rocks, swap, squall, calm,
    prize,
  ] },
  // Captain Pinch swaps bombs and fruit in mid-air. Only fruit that the wind carries can reach him.
  '2-6': { fallSeconds: 2, beatSeconds: 0.78, goal: 26_000, boss: { health: 48, weakness: 'drifting', phases: [
    [breeze, pincer, ripple, mirror(pincer), gust],
    [claw, wave, mirror(claw), rocks],
    [snap, broadside, tide, mirror(broadside), mirror(snap)],
  ] } },
};
