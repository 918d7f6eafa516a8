import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PLAYER_COUNT, sampleStandings } from '../stories/pupils';
import { Ranking } from './Ranking';

interface Args {
  players: number;
  tied: number;
}

export default {
  title: 'Rooms/Results/Ranking',
  decorators: [inBox(26)],
  args: { players: 4, tied: 1 },
  argTypes: { players: PLAYER_COUNT, tied: PLAYER_COUNT },
  render: ({ players, tied }) => (
    <Ranking ranking={sampleStandings(players, tied)} meId={`p${players - 1}`} />
  ),
} satisfies Meta<Args>;

export const Medals: StoryObj<Args> = {};
export const Tie: StoryObj<Args> = { args: { tied: 2 } };
export const Forty: StoryObj<Args> = { args: { players: 40 } };
