import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { CodeField } from './CodeField';

export default {
  title: 'Rooms/Entry/CodeField',
  component: CodeField,
  decorators: [inBox(28)],
} satisfies Meta<typeof CodeField>;

type Story = StoryObj<typeof CodeField>;

export const Typed: Story = {
  args: { label: 'Room code', value: 'K7M3XP', invalid: false, onChange: () => undefined },
};
export const Mistyped: Story = {
  args: { label: 'Room code', value: 'K0M3', invalid: true, onChange: () => undefined },
};
