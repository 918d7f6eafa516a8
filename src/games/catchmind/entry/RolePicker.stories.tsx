import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { sampleView } from '../stories/samples';
import { RolePicker } from './RolePicker';

export default {
  title: 'Catchmind/RolePicker',
  component: RolePicker,
  decorators: [inBox(22)],
  args: { onPick: () => undefined },
} satisfies Meta<typeof RolePicker>;

type Story = StoryObj<typeof RolePicker>;

export const Host: Story = { args: { view: sampleView() } };
export const Guest: Story = { args: { view: sampleView({ hostId: 'p1' }) } };
