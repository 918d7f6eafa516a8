import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, range } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { RoundTimer } from './RoundTimer';

/** The time left in this part of the round. In the last ten seconds it is red, and pulses. */
const meta = {
  title: 'Catchmind/Play/RoundTimer',
  component: RoundTimer,
  decorators: [inBox(7)],
  argTypes: {
    seconds: range(0, 120, 'The time left.'),
    danger: described('Time is running out.'),
  },
} satisfies Meta<typeof RoundTimer>;
export default meta;

type Story = StoryObj<typeof RoundTimer>;

export const Running: Story = { args: { seconds: 45, danger: false } };
export const LastTenSeconds: Story = { args: { seconds: 9, danger: true } };

export const States = languageGrid(meta, { Running, LastTenSeconds }, { width: 9 });
