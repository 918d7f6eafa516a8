import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PLAYER_COUNT, PUPILS } from '../stories/pupils';
import { NameWall } from './NameWall';

interface Args {
  players: number;
}

export default {
  title: 'Rooms/Projector/NameWall',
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
