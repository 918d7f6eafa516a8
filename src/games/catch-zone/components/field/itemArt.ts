import bomb from 'sprite:bomb';
import cherry from 'sprite:cherries';
import pear from 'sprite:pear';
import apple from 'sprite:red-apple';
import shield from 'sprite:shield';
import slow from 'sprite:snail';
import heart from 'sprite:sparkling-heart';
import orange from 'sprite:tangerine';
import melon from 'sprite:watermelon';
import type { ItemKind } from '../../rules/run';

export const ITEM_SPRITES: Record<ItemKind, string> = {
  apple,
  pear,
  orange,
  melon,
  cherry,
  bomb,
  shield,
  slow,
  heart,
};

/** The colour of an item's particles. */
export const ITEM_COLORS: Record<ItemKind, string> = {
  apple: 'var(--color-tomato-deep)',
  pear: 'var(--color-leaf)',
  orange: 'var(--color-sun)',
  melon: 'var(--color-tomato)',
  cherry: 'var(--color-sun)',
  bomb: 'var(--color-ink)',
  shield: 'var(--color-sky-deep)',
  slow: 'var(--color-grape)',
  heart: 'var(--color-tomato)',
};
