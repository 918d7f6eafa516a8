import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { PLAYER_COUNT } from '../stories/controls';
import { sampleStandings } from '../stories/pupils';
import { Standings } from './Standings';

interface Args {
  players: number;
  final: boolean;
}

/** Everyone's place at once, for a projector. It never scrolls, and rows slide to their new places. */
export default {
  title: 'Shared/Rooms/Projector/Standings',
  decorators: [inBox(52, 34)],
  args: { players: 40, final: false },
  argTypes: {
    players: PLAYER_COUNT,
    final: described('The game is over, so the first three get medals.'),
  },
  render: ({ players, final }) => <Standings label="Scores" rows={sampleStandings(players)} final={final} />,
} satisfies Meta<Args>;

export const Forty: StoryObj<Args> = {};
export const Five: StoryObj<Args> = { args: { players: 5 } };
export const Final: StoryObj<Args> = { args: { final: true } };
