import type { Meta, StoryObj } from '@storybook/react-vite';
import { Hud } from './Hud';
import { inOrchard } from '../field/storyStage';

const meta = {
  title: 'Catch Zone/Hud',
  component: Hud,
  decorators: [
    (Story) => (
      <div style={{ position: 'relative', maxWidth: '26rem', padding: '1rem' }}>
        <Story />
      </div>
    ),
    inOrchard,
  ],
  args: { score: 0, best: 0, level: 1, secondsLeft: 20, misses: 0 },
  argTypes: {
    secondsLeft: { control: { type: 'range', min: 1, max: 20 } },
    misses: { control: { type: 'range', min: 0, max: 2 } },
  },
} satisfies Meta<typeof Hud>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const TowardsTheGoal: Story = { args: { score: 650, best: 2400, secondsLeft: 9 } };
export const GoalReached: Story = { args: { score: 1150, best: 2400, level: 3, secondsLeft: 14 } };
export const OneMiss: Story = { args: { score: 8200, best: 9000, level: 5, secondsLeft: 3, misses: 1 } };
export const LongRun: Story = { args: { score: 128_450, best: 96_000, level: 14, misses: 2 } };
export const InADuel: Story = { args: { score: 300, label: '1P' } };
