import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PLAYER_COUNT, sampleStandings } from '../stories/pupils';
import { Podium } from './Podium';

interface Args {
  players: number;
  tied: number;
}

export default {
  title: 'Rooms/Results/Podium',
  decorators: [inBox(36, 28)],
  args: { players: 5, tied: 1 },
  argTypes: { players: PLAYER_COUNT, tied: PLAYER_COUNT },
  render: ({ players, tied }) => <Podium ranking={sampleStandings(players, tied)} />,
} satisfies Meta<Args>;

export const Three: StoryObj<Args> = {};
export const TwoPlayers: StoryObj<Args> = { args: { players: 2 } };
export const SharedFirstPlace: StoryObj<Args> = { args: { tied: 4 } };
