import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { RoomProblemNotice } from './RoomProblemNotice';

export default {
  title: 'Rooms/Problems/ProblemNotice',
  component: RoomProblemNotice,
  decorators: [inBox(28)],
} satisfies Meta<typeof RoomProblemNotice>;

type Story = StoryObj<typeof RoomProblemNotice>;

export const Locked: Story = { args: { problem: 'room-locked' } };
