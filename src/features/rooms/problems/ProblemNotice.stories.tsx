import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { ProblemNotice } from './ProblemNotice';

export default {
  title: 'Rooms/Problems/ProblemNotice',
  component: ProblemNotice,
  decorators: [inBox(28)],
} satisfies Meta<typeof ProblemNotice>;

type Story = StoryObj<typeof ProblemNotice>;

export const Locked: Story = { args: { problem: 'room-locked' } };
