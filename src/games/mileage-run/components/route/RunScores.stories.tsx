import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import RunScores from './RunScores';

/** Mileage Run's section of the scores page, with a leaderboard for each map. */
const meta: Meta = {
  title: 'Mileage Run/Route map/RunScores',
  decorators: [inBox(56)],
  render: () => <RunScores />,
};
export default meta;

type Story = StoryObj;

export const NewPlayer: Story = {};
