import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { RANKING } from '../stories/samples';
import { Ranking } from './Ranking';

export default {
  title: 'Catchmind/Ranking',
  component: Ranking,
  decorators: [inBox(26)],
  args: { meId: 'p0' },
} satisfies Meta<typeof Ranking>;

type Story = StoryObj<typeof Ranking>;

export const Medals: Story = { args: { ranking: RANKING } };
export const Tie: Story = {
  args: { ranking: RANKING.map((row) => (row.rank === 2 ? { ...row, rank: 1, score: 120 } : row)) },
};
