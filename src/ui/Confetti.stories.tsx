import type { Meta, StoryObj } from '@storybook/react-vite';
import { Confetti } from './Confetti';
import { range } from './stories/controls';

interface Args {
  seconds: number;
}

/**
 * One burst, for a new best or a win. With reduced motion there is none, so it never carries the news alone.
 * Press Replay to see it again.
 */
const meta: Meta<Args> = {
  title: 'Components/Confetti',
  parameters: { layout: 'fullscreen' },
  args: { seconds: 1.9 },
  argTypes: {
    seconds: range(0.5, 5, 'How long it falls.', 0.1),
  },
  render: ({ seconds }) => (
    <div style={{ position: 'fixed', inset: 0, display: 'grid', placeItems: 'center' }}>
      <h1>New best!</h1>
      <Confetti key={seconds} seconds={seconds} />
    </div>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Burst: Story = {};
