import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import ZoneScores from './ZoneScores';

/** Catch Zone's section of the scores page, with a leaderboard for each mode. */
const meta: Meta = {
  title: 'Catch Zone/Results/ZoneScores',
  decorators: [inBox(56)],
  render: () => <ZoneScores />,
};
export default meta;

type Story = StoryObj;

export const NewPlayer: Story = {};
