import type { Meta, StoryObj } from '@storybook/react-vite';
import { setScores } from '../../../../features/scores/stories/samples';
import { range } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import ZoneScores from './ZoneScores';

interface Args {
  rows: number;
}

/** Catch Zone's section of the scores page, with a leaderboard for each mode. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Results/ZoneScores',
  args: { rows: 6 },
  argTypes: { rows: range(1, 10, 'How many runs are on the board.') },
  decorators: [inBox(56)],
  beforeEach: ({ args }) => setScores({ 'catch-zone/classic': args.rows }),
  render: () => <ZoneScores />,
};
export default meta;

type Story = StoryObj<Args>;

export const SeveralRuns: Story = {};
export const FirstRun: Story = { args: { rows: 1 } };
