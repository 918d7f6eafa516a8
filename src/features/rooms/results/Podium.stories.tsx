import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { PLAYER_COUNT } from '../stories/controls';
import { PUPILS, sampleStandings } from '../stories/pupils';
import { Podium } from './Podium';

interface Args {
  players: number;
  tied: number;
}

/** The first three ranks on their steps, third first and the winner last. A tie shares a step. */
export default {
  title: 'Shared/Rooms/Results/Podium',
  decorators: [inBox(36, 28)],
  args: { players: 5, tied: 1 },
  argTypes: {
    players: PLAYER_COUNT,
    tied: range(1, PUPILS.length, 'How many share first place.'),
  },
  render: ({ players, tied }) => <Podium ranking={sampleStandings(players, tied)} />,
} satisfies Meta<Args>;

export const Three: StoryObj<Args> = {};
export const TwoPlayers: StoryObj<Args> = { args: { players: 2 } };
export const SharedFirstPlace: StoryObj<Args> = { args: { tied: 4 } };
