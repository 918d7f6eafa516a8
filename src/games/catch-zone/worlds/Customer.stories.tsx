import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf, range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { stateGrid } from '../../../ui/stories/grid';
import { Customer, type CustomerProps } from './Customer';

interface Args {
  index: number;
  mood: CustomerProps['mood'];
}

/** The animal that orders fruit in the market. Each order brings the next one. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/Customer',
  args: { index: 0, mood: 'waiting' },
  argTypes: {
    index: range(0, 3, 'Which animal.'),
    mood: oneOf(['waiting', 'happy', 'sad'], 'How the order is going.'),
  },
  decorators: [inBox(9)],
  render: (args) => <Customer {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Waiting: Story = {};
export const Happy: Story = { args: { index: 1, mood: 'happy' } };
export const Sad: Story = { args: { index: 2, mood: 'sad' } };
export const Fourth: Story = { args: { index: 3 } };

export const States = stateGrid(meta, { Waiting, Happy, Sad, Fourth }, { width: 9 });
