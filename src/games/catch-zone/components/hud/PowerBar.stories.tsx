import type { Meta, StoryObj } from '@storybook/react-vite';
import { PowerBar } from './PowerBar';
import { asMessage } from '../field/storyStage';

const meta = {
  title: 'Catch Zone/PowerBar',
  component: PowerBar,
  decorators: asMessage,
  args: { streak: 0, multiplier: 1, shield: false, slowSecondsLeft: 0, ghostScore: null },
} satisfies Meta<typeof PowerBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Streak: Story = { args: { streak: 3 } };
export const Combo: Story = { args: { streak: 12, multiplier: 2 } };
export const Shield: Story = { args: { shield: true } };
export const SlowMotion: Story = { args: { slowSecondsLeft: 4 } };
export const Everything: Story = {
  args: { streak: 24, multiplier: 3, shield: true, slowSecondsLeft: 2, ghostScore: 5400 },
};
