import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { TopicPicker } from './TopicPicker';

export default {
  title: 'Catchmind/TopicPicker',
  component: TopicPicker,
  decorators: [inBox(22)],
} satisfies Meta<typeof TopicPicker>;

type Story = StoryObj<typeof TopicPicker>;

export const All: Story = { args: { topics: [], onChange: () => undefined } };
export const Two: Story = { args: { topics: ['animal', 'food'], onChange: () => undefined } };
