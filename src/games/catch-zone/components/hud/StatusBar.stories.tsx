import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, oneOf, range } from '../../../../ui/stories/controls';
import { aboveLanes, inOrchard } from '../../stories/frames';
import { StatusBar } from './StatusBar';

/**
 * The bar above the lanes, where a turned head still sees it: what ends the run, and what is in force now.
 */
const meta = {
  title: 'Catch Zone/HUD/StatusBar',
  parameters: { layout: 'fullscreen' },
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
    kind: oneOf(['misses', 'hearts', 'seconds'], 'What runs out.'),
    left: described('How many are left.'),
    most: described('How many there were.'),
    streak: range(0, 40, 'Fruit caught in a row.'),
    multiplier: range(1, 3, 'What the streak multiplies points by. It shows during a streak.', 0.5),
    shield: described('A shield will take the next bomb.'),
    slowSecondsLeft: range(0, 8, 'The slow motion that is left.'),
    ghostScore: { control: 'number', description: "The ghost's score so far, in a challenge." },
    meter: range(0, 1, "The Journey's fever meter.", 0.04),
    fever: described('The fever is on, and the meter drains.'),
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
