import type { CSSProperties } from 'react';
import fox from 'sprite:fox';
import frog from 'sprite:frog';
import chick from 'sprite:front-facing-baby-chick';
import whale from 'sprite:spouting-whale';
import type { Animal } from '../../party/members';

export const ANIMAL_SPRITES: Record<Animal, string> = { fox, whale, frog, chick };

const HUES: Record<Animal, string> = { fox: 'tomato', whale: 'sky', frog: 'leaf', chick: 'sun' };

export function colorOf(animal: Animal): string {
  return `var(--color-${HUES[animal]})`;
}

/** Gives an element, and the basket and bar within it, an animal's colours. */
export function colorsOf(animal: Animal): CSSProperties & Record<`--${string}`, string> {
  const soft = `var(--color-${HUES[animal]}-soft)`;
  const color = colorOf(animal);
  return { '--animal': color, '--animal-soft': soft, '--basket-rim': color, '--hud-color': soft };
}
