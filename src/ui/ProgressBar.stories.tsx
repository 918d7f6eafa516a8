import type { Meta, StoryObj } from '@storybook/react-vite';
import { ProgressBar } from './ProgressBar';
import { described, range } from './stories/controls';
import { inBox } from './stories/frames';
import { stateGrid } from './stories/grid';

interface Args {
  percent: number;
  unknown: boolean;
}

/**
 * Shows how far something has come: a download, a goal, the time left. Every wait has one, even a wait of
 * unknown length.
 */
const meta: Meta<Args> = {
  title: 'Components/ProgressBar',
  args: { percent: 60, unknown: false },
  argTypes: {
    percent: range(0, 100, 'How full it is.'),
    unknown: described('Nobody knows how long it will take.'),
  },
  decorators: [inBox(22)],
  render: ({ percent, unknown }) => (
    <ProgressBar label="Loading" value={unknown ? undefined : percent / 100} />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const PartWay: Story = {};
export const Empty: Story = { args: { percent: 0 } };
export const Full: Story = { args: { percent: 100 } };
export const Unknown: Story = { args: { unknown: true } };

export const States = stateGrid(meta, { Empty, PartWay, Full, Unknown }, { width: 12 });
