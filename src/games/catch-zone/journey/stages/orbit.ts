import type { Stage } from '../../rules/journey/stage';
import { aimed, pattern, mirror, order } from './notation';

/* Speeds: a slow thing shows early and a fast one late, so the order of landing is not the order of showing. */

const overtake = pattern('overtake', '.o!. ... a~..', 80);
const countdown = pattern('countdown', 'o!.. .p. ..a~');
const float = pattern('float', '.a~. .p~. .o~. .m~.', 60);
const comets = pattern('comets', 'a!.. .p!. ..o! .m!.');
const meteors = pattern('meteors', 'aX!. X!pX! .X!o X!pX!');
const slingshot = pattern('slingshot', 'Xo!X m~XX Xp!X XXa~');
const asteroids = pattern('asteroids', 'aX~X~ X~p!X~ X~X~o! X~pX~');
const belt = pattern('belt', 'X~aX! pX!X~ X!oX~ X~X!p X~a!X');
const airlock = pattern('airlock', 'XaX pXX XoX');
const solarWind = pattern('solar wind', 'a<X>X X<p>X~ XX<o> X~p<X>');
const spaceIce = pattern('space ice', 'o!]XX ... X~.X~ XXp');
const rations = order('rations', ['orange', 'pear', 'apple'], 'o!X~X XpX m~Xa');
const moonPie = order('moon pie', ['melon', 'apple', 'orange'], 'Xm!X XX~a Xo~X!');
const orchardAgain = pattern('orchard again', 'maX XpX Xam');
const shield = pattern('shield', '.s~.');
const prize = pattern('prize', 'X~m!X~');

const beam = aimed('beam', 'X!p. Xo!X XXa!', 'pX!. o!XX Xa!X');
const twinBeam = aimed('twin beam', 'X!X!p Xo!X a!XX Xp!X', 'pX!X! Xo!X XXa! Xp!X');
const abduction = pattern('abduction', 'X~o!X~ a!X~X~ X<p>X XXm![');

// prettier-ignore
export const stages: Record<string, Stage> = {
  '5-1': { fallSeconds: 2, beatSeconds: 0.66, goal: 27_000, patterns: [
    overtake, mirror(overtake), countdown, airlock, float, slingshot, mirror(airlock), comets, meteors,
    mirror(slingshot), asteroids, mirror(countdown), belt, mirror(meteors), slingshot, overtake,
    mirror(asteroids), airlock, mirror(belt), prize,
  ] },
  '5-2': { fallSeconds: 2, beatSeconds: 0.6, goal: 39_000, patterns: [
    comets, meteors, mirror(comets), slingshot, mirror(meteors), airlock, comets, mirror(slingshot), meteors,
    float, belt, mirror(comets), slingshot, mirror(meteors), mirror(belt), overtake, meteors, solarWind,
    mirror(slingshot), comets, mirror(airlock), prize,
  ] },
  '5-3': { fallSeconds: 2, beatSeconds: 0.6, goal: 29_000, patterns: [
    float, asteroids, belt, mirror(asteroids), countdown, mirror(belt), solarWind, asteroids, float, belt,
    mirror(solarWind), mirror(asteroids), slingshot, mirror(countdown), mirror(belt), comets, asteroids,
    prize,
  ] },
  '5-4': { fallSeconds: 2, beatSeconds: 0.6, goal: 29_000, patterns: [
    countdown, rations, meteors, moonPie, float, spaceIce, asteroids, shield, mirror(rations), solarWind,
    mirror(countdown), mirror(moonPie), belt, comets, rations, mirror(belt), slingshot, moonPie, prize,
  ] },
  '5-5': { fallSeconds: 2, beatSeconds: 0.56, goal: 33_000, patterns: [
    orchardAgain, airlock, mirror(orchardAgain), solarWind, mirror(solarWind), rations, moonPie, spaceIce,
    mirror(spaceIce), float, meteors, countdown, shield, belt, comets, solarWind, mirror(overtake), spaceIce,
    mirror(asteroids), float, mirror(belt), prize,
  ] },
  // Commander Zorp fires at the basket. Fast fruit hurts him, and he takes back any that is missed.
  '5-6': { fallSeconds: 2, beatSeconds: 0.6, goal: 42_000, boss: { health: 45, weakness: 'fast', heals: true, phases: [
    [comets, beam, countdown, slingshot],
    [twinBeam, mirror(comets), beam, asteroids],
    [abduction, twinBeam, comets, mirror(abduction)],
  ] } },
};
