import goldenCherry from 'sprite:golden/cherries';
import goldenPear from 'sprite:golden/pear';
import goldenApple from 'sprite:golden/red-apple';
import goldenOrange from 'sprite:golden/tangerine';
import goldenMelon from 'sprite:golden/watermelon';
import bomb from 'sprite:outlined/bomb';
import pear from 'sprite:outlined/pear';
import apple from 'sprite:outlined/red-apple';
import orange from 'sprite:outlined/tangerine';
import melon from 'sprite:outlined/watermelon';
import type { Item, ItemKind } from '../../rules/run';
import { ITEM_SPRITES } from './itemArt';

/** Gifts fall in bubbles, and need no outline. */
const OUTLINED: Record<ItemKind, string> = { ...ITEM_SPRITES, apple, pear, orange, melon, bomb };

const GOLDEN: Record<ItemKind, string> = {
  ...OUTLINED,
  apple: goldenApple,
  pear: goldenPear,
  orange: goldenOrange,
  melon: goldenMelon,
  cherry: goldenCherry,
};

export function fallingSprite({ kind, golden }: Pick<Item, 'kind' | 'golden'>): string {
  return (golden ? GOLDEN : OUTLINED)[kind];
}
