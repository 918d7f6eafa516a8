import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { GuessStrip } from './GuessStrip';

export default {
  title: 'Catchmind/GuessStrip',
  component: GuessStrip,
  decorators: [inBox(54)],
} satisfies Meta<typeof GuessStrip>;

type Story = StoryObj<typeof GuessStrip>;

export const Quiet: Story = { args: { bubbles: [] } };
export const Busy: Story = {
  args: {
    bubbles: [
      ...['bear', '강아지', 'bear', 'orange', 'Bear'].map((text, id) => ({
        id,
        kind: 'wrong' as const,
        name: '',
        text,
      })),
      { id: 9, kind: 'correct', name: '이영희', text: 'Got it! +35' },
    ],
  },
};
