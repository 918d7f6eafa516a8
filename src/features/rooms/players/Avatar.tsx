import type { ReactElement } from 'react';
import bear from 'sprite:bear';
import cat from 'sprite:cat-face';
import cow from 'sprite:cow-face';
import dog from 'sprite:dog-face';
import fox from 'sprite:fox';
import frog from 'sprite:frog';
import hamster from 'sprite:hamster';
import koala from 'sprite:koala';
import lion from 'sprite:lion';
import monkey from 'sprite:monkey-face';
import panda from 'sprite:panda';
import tiger from 'sprite:tiger-face';
import { hashText } from '../../../core/random';
import { Sprite } from '../../../ui/Sprite';

const ANIMALS = [bear, cat, cow, dog, fox, frog, hamster, koala, lion, monkey, panda, tiger];

/** A nickname always gets the same animal, on every screen. */
export function Avatar({ name, size = '1.5em' }: { name: string; size?: string }): ReactElement {
  return (
    <Sprite src={ANIMALS[hashText(name) % ANIMALS.length] ?? bear} size={size} style={{ flex: 'none' }} />
  );
}
