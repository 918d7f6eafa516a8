import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { sampleBubbles } from '../stories/samples';
import { GuessStrip } from './GuessStrip';

interface Args {
  wrong: number;
  correct: number;
}

/**
 * The projector's guesses, in a row under the canvas. Wrong ones have no names, so that nobody is laughed at.
 */
const meta: Meta<Args> = {
  title: 'Catchmind/Chat/GuessStrip',
  args: { wrong: 5, correct: 1 },
  argTypes: {
    wrong: range(0, 16, 'How many wrong guesses.'),
    correct: range(0, 5, 'How many right ones.'),
  },
  decorators: [inBox(54)],
  render: ({ wrong, correct }) => <GuessStrip bubbles={sampleBubbles(wrong, correct)} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Busy: Story = {};
export const Quiet: Story = { args: { wrong: 0, correct: 0 } };
