import type { Meta, StoryObj } from '@storybook/react-vite';
import { aboveLanes, inOrchard } from '../field/storyStage';
import { StatusBar } from './StatusBar';

const meta = {
  title: 'Catch Zone/StatusBar',
  component: StatusBar,
  decorators: [aboveLanes, inOrchard],
  args: {
    kind: 'misses',
    left: 2,
    most: 2,
    streak: 0,
    multiplier: 1,
    shield: false,
    slowSecondsLeft: 0,
    ghostScore: null,
    meter: null,
    fever: false,
  },
  argTypes: {
    kind: { control: 'inline-radio', options: ['misses', 'hearts', 'seconds'] },
    meter: { control: { type: 'range', min: 0, max: 1, step: 0.04 } },
    ghostScore: { control: 'number' },
  },
} satisfies Meta<typeof StatusBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Classic: Story = {};
export const OneMiss: Story = { args: { left: 1 } };
export const Arcade: Story = { args: { streak: 12, multiplier: 2, shield: true, slowSecondsLeft: 4 } };
export const Challenge: Story = { args: { streak: 3, ghostScore: 5400 } };
export const Timed: Story = { args: { kind: 'seconds', left: 8, most: 60, streak: 6, multiplier: 1.5 } };
export const Journey: Story = {
  args: { kind: 'hearts', left: 2, most: 3, streak: 7, multiplier: 1.5, meter: 0.4 },
};
export const Fever: Story = { args: { ...Journey.args, meter: 0.8, fever: true } };
