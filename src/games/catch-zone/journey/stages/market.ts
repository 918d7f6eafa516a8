import type { Stage } from '../../rules/journey/stage';
import { pattern, mirror, order } from './notation';

/* Orders: what the customer wants is often not the richest thing in its row. */

const firstOrder = order('first order', ['apple', 'pear', 'orange'], '.a. p.. .o.');
const threeApples = order('three apples', ['apple', 'apple', 'apple'], 'ao. .ap .oa');
const fruitCup = order('fruit cup', ['pear', 'pear', 'orange'], '.ap ap. oaX');
const picky = order('picky', ['apple', 'pear', 'apple'], 'oam pmX Xao');
const secondChance = order('second chance', ['orange', 'melon', 'pear'], 'Xoa map apX Xao');
const spicy = order('spicy', ['orange', 'apple', 'pear'], 'oXX XaX XXp');
const windblown = order('windblown', ['pear', 'orange', 'melon'], 'p<a>X .o>X Xa<m>');
const banquet = order('banquet', ['melon', 'melon', 'melon'], 'Xma mXo XmX');

const skewer = pattern('skewer', 'a.. p.. o.. m..', 50);
const middleSkewer = pattern('middle skewer', '.a. .p. .o. .a.', 50);
const stroll = pattern('stroll', 'a.. .a. ..p .p.');
const stalls = pattern('stalls', 'XaX pXX XoX');
const crackers = pattern('crackers', 'aX. XaX .Xp XoX');
const alley = pattern('alley', 'aXX XpX XXo XpX');
const lanterns = pattern('lanterns', 'a<X>. X<p>. .X<o> .p<X>');
const swing = pattern('swing', '.a>. ..p> .o<. a<..');
const shield = pattern('shield', '.s.');
const heart = pattern('heart', '.h.');
const prize = pattern('prize', 'XmX');

const ladle = pattern('ladle', 'XX. ..a .p.');
const wokToss = pattern('wok toss', 'X<.X aXX .p.');
const boilOver = pattern('boil over', 'XXa X.X pXX');

// prettier-ignore
export const stages: Record<string, Stage> = {
  '3-1': { fallSeconds: 2.1, beatSeconds: 0.8, goal: 22_000, patterns: [
    firstOrder, stroll, threeApples, stalls, skewer, fruitCup, mirror(stalls), crackers, mirror(threeApples),
    swing, alley, mirror(skewer), mirror(fruitCup), mirror(crackers), mirror(stroll), firstOrder,
    mirror(stalls), prize,
  ] },
  '3-2': { fallSeconds: 2, beatSeconds: 0.8, goal: 31_000, patterns: [
    fruitCup, picky, stalls, secondChance, mirror(picky), skewer, alley, banquet, middleSkewer,
    mirror(secondChance), crackers, picky, mirror(skewer), threeApples, mirror(stalls), mirror(banquet), prize,
  ] },
  '3-3': { fallSeconds: 1.9, beatSeconds: 0.72, goal: 23_000, patterns: [
    middleSkewer, crackers, shield, alley, spicy, skewer, mirror(crackers), mirror(alley), stroll,
    mirror(spicy), stalls, middleSkewer, crackers, mirror(skewer), alley, firstOrder, mirror(stroll),
    mirror(crackers), prize,
  ] },
  '3-4': { fallSeconds: 2, beatSeconds: 0.72, goal: 25_000, patterns: [
    swing, lanterns, windblown, mirror(lanterns), stalls, mirror(windblown), mirror(swing), alley, lanterns,
    fruitCup, swing, crackers, windblown, skewer, mirror(lanterns), mirror(alley), banquet, prize,
  ] },
  '3-5': { fallSeconds: 1.8, beatSeconds: 0.66, goal: 33_000, patterns: [
    threeApples, spicy, picky, alley, windblown, banquet, heart, mirror(spicy), fruitCup, crackers,
    secondChance, mirror(picky), lanterns, mirror(threeApples), mirror(windblown), spicy, mirror(fruitCup),
    mirror(alley), mirror(banquet), prize,
  ] },
  // Chef Goblin flings what is in his wok between orders. Only a finished order fills him up.
  '3-6': { fallSeconds: 1.9, beatSeconds: 0.72, goal: 35_000, boss: { health: 9, weakness: 'order', phases: [
    [threeApples, ladle, fruitCup, mirror(ladle)],
    [picky, wokToss, windblown, mirror(wokToss)],
    [spicy, boilOver, banquet, mirror(boilOver)],
  ] } },
};
