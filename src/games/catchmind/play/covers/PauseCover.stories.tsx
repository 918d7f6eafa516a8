import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { PauseCover } from './PauseCover';

export default {
  title: 'Catchmind/PauseCover',
  component: PauseCover,
  decorators: [overCanvas, inBox(50, 34)],
} satisfies Meta<typeof PauseCover>;

type Story = StoryObj<typeof PauseCover>;

export const Player: Story = { args: {} };
export const Host: Story = { args: { onResume: () => undefined } };
