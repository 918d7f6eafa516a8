import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { PUPILS } from '../../../features/rooms/stories/pupils';
import { overCanvas } from '../stories/inRoom';
import { BubbleOverlay } from './BubbleOverlay';

export default {
  title: 'Catchmind/BubbleOverlay',
  component: BubbleOverlay,
  decorators: [overCanvas, inBox(50, 34)],
} satisfies Meta<typeof BubbleOverlay>;

type Story = StoryObj<typeof BubbleOverlay>;

export const Wrong: Story = {
  args: {
    bubbles: [
      { id: 1, kind: 'wrong', name: '김철수', text: '고양이?' },
      { id: 2, kind: 'wrong', name: 'Ann', text: 'lion' },
    ],
  },
};
export const Correct: Story = {
  args: { bubbles: [{ id: 2, kind: 'correct', name: '이영희', text: '호랑이! +35' }] },
};
export const WholeClass: Story = {
  args: { bubbles: PUPILS.slice(0, 16).map((name, id) => ({ id, kind: 'wrong', name, text: 'cat' })) },
};
