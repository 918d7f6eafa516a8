import type { Meta, StoryObj } from '@storybook/react-vite';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { createHeadFeedback } from '../input/headControl';
import { HeadPointer } from './HeadPointer';

interface Args {
  holdSeconds: number;
}

/**
 * The place that the nose points at. Its ring fills during a press, so that the player can move away in time.
 */
const meta: Meta<Args> = {
  title: 'Shared/Hands-free/HeadPointer',
  args: { holdSeconds: 1.5 },
  argTypes: {
    holdSeconds: range(0, 3, 'How long a press takes. At 0, nothing is held.', 0.1),
  },
  decorators: [inBox(12, 8)],
  render({ holdSeconds }) {
    const feedback = createHeadFeedback();
    feedback.setState({
      pointer: { x: 120, y: 80 },
      hold: holdSeconds > 0 ? { ms: holdSeconds * 1000 } : null,
    });
    return <HeadPointer feedback={feedback} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Pressing: Story = {};
export const Pointing: Story = { args: { holdSeconds: 0 } };
