import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PLAYER_COUNT, sampleStandings } from '../stories/pupils';
import { Standings } from './Standings';

interface Args {
  players: number;
  final: boolean;
}

export default {
  title: 'Rooms/Projector/Standings',
  decorators: [inBox(52, 34)],
  args: { players: 40, final: false },
  argTypes: { players: PLAYER_COUNT },
  render: ({ players, final }) => <Standings label="Scores" rows={sampleStandings(players)} final={final} />,
} satisfies Meta<Args>;

export const Forty: StoryObj<Args> = {};
export const Five: StoryObj<Args> = { args: { players: 5 } };
export const Final: StoryObj<Args> = { args: { final: true } };
