import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { PLAYER_COUNT } from '../stories/controls';
import { PUPILS } from '../stories/pupils';
import { NameWall } from './NameWall';

interface Args {
  players: number;
}

/**
 * Every name in the room at once, as large as their number allows, so that each pupil can find their own. It
 * never scrolls.
 */
export default {
  title: 'Shared/Rooms/Projector/NameWall',
  decorators: [inBox(52, 34)],
  argTypes: { players: PLAYER_COUNT },
  render: ({ players }) => (
    <NameWall
      players={PUPILS.slice(0, players).map((name, index) => ({ id: name, name, connected: index !== 4 }))}
    />
  ),
} satisfies Meta<Args>;

export const Forty: StoryObj<Args> = { args: { players: 40 } };
export const Seven: StoryObj<Args> = { args: { players: 7 } };
export const Nobody: StoryObj<Args> = { args: { players: 0 } };
