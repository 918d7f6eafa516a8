import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { RoundTimer } from './RoundTimer';

export default {
  title: 'Catchmind/RoundTimer',
  component: RoundTimer,
  decorators: [inBox(7)],
} satisfies Meta<typeof RoundTimer>;

type Story = StoryObj<typeof RoundTimer>;

export const Running: Story = { args: { seconds: 45, danger: false } };
export const LastTenSeconds: Story = { args: { seconds: 9, danger: true } };
