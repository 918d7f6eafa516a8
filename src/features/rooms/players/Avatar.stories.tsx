import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { Avatar } from './Avatar';

export default {
  title: 'Rooms/Players/Avatar',
  component: Avatar,
  decorators: [inBox(10)],
  args: { size: '5rem' },
} satisfies Meta<typeof Avatar>;

type Story = StoryObj<typeof Avatar>;

export const Named: Story = { args: { name: 'Ann' } };
