import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { WordBanner } from './WordBanner';

export default {
  title: 'Catchmind/WordBanner',
  component: WordBanner,
  decorators: [inBox(50)],
  args: { word: '호랑이' },
} satisfies Meta<typeof WordBanner>;

type Story = StoryObj<typeof WordBanner>;

export const ToDraw: Story = {};
export const LanguageLesson: Story = { args: { word: 'tiger', meaning: '호랑이' } };
export const Solved: Story = { args: { solved: true } };
