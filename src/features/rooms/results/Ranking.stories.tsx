import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { PLAYER_COUNT } from '../stories/controls';
import { PUPILS, sampleStandings } from '../stories/pupils';
import { Ranking } from './Ranking';

interface Args {
  players: number;
  tied: number;
}

/** The final ranking on a player's own screen. In a long one, their own row sticks to the edge. */
export default {
  title: 'Shared/Rooms/Results/Ranking',
  decorators: [inBox(26)],
  args: { players: 4, tied: 1 },
  argTypes: {
    players: PLAYER_COUNT,
    tied: range(1, PUPILS.length, 'How many share first place.'),
  },
  render: ({ players, tied }) => (
    <Ranking ranking={sampleStandings(players, tied)} meId={`p${players - 1}`} />
  ),
} satisfies Meta<Args>;

export const Medals: StoryObj<Args> = {};
export const Tie: StoryObj<Args> = { args: { tied: 2 } };
export const Forty: StoryObj<Args> = { args: { players: 40 } };
