import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { overCanvas } from '../stories/inRoom';
import { sampleBubbles } from '../stories/samples';
import { BubbleOverlay } from './BubbleOverlay';

interface Args {
  wrong: number;
  correct: number;
}

/**
 * Guesses floating up over the canvas, so that the drawer sees them without looking away. Press Replay to see
 * them again.
 */
const meta: Meta<Args> = {
  title: 'Catchmind/Chat/BubbleOverlay',
  args: { wrong: 2, correct: 0 },
  argTypes: {
    wrong: range(0, 16, 'How many wrong guesses.'),
    correct: range(0, 5, 'How many right ones.'),
  },
  decorators: [overCanvas, inBox(50, 34)],
  render: ({ wrong, correct }) => (
    <BubbleOverlay key={`${wrong} ${correct}`} bubbles={sampleBubbles(wrong, correct)} />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Wrong: Story = {};
export const Correct: Story = { args: { wrong: 0, correct: 1 } };
export const WholeClass: Story = { args: { wrong: 14, correct: 2 } };
