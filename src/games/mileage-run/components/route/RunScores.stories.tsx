import type { Meta, StoryObj } from '@storybook/react-vite';
import { setScores } from '../../../../features/scores/stories/samples';
import { range } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import RunScores from './RunScores';

interface Args {
  rows: number;
}

/** Mileage Run's section of the scores page, with a leaderboard for each map. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Results/RunScores',
  args: { rows: 6 },
  argTypes: { rows: range(1, 10, 'How many runs are on the board.') },
  decorators: [inBox(56)],
  beforeEach: ({ args }) => setScores({ 'mileage-run/japan': args.rows }),
  render: () => <RunScores />,
};
export default meta;

type Story = StoryObj<Args>;

export const SeveralRuns: Story = {};
export const FirstRun: Story = { args: { rows: 1 } };
