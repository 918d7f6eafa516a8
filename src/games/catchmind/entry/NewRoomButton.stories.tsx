import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { NewRoomButton } from './NewRoomButton';

export default {
  title: 'Catchmind/NewRoomButton',
  component: NewRoomButton,
  decorators: [inBox(16)],
} satisfies Meta<typeof NewRoomButton>;

type Story = StoryObj<typeof NewRoomButton>;

export const Plain: Story = {};
