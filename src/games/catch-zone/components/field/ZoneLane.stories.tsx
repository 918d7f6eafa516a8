import type { Meta, StoryObj } from '@storybook/react-vite';
import { motionValue, useTime, useTransform } from 'framer-motion';
import { FRUITS, SPECIALS, ZONES, type Item, type ItemKind } from '../../rules/run';
import { inField, inOrchard } from './storyStage';
import { ZoneLane } from './ZoneLane';

const meta = {
  title: 'Catch Zone/ZoneLane',
  component: ZoneLane,
  decorators: [inField, inOrchard],
  args: { zone: 'left', active: false, items: [], clock: motionValue(0) },
  argTypes: { zone: { control: 'inline-radio', options: ZONES }, clock: { control: false } },
} satisfies Meta<typeof ZoneLane>;
export default meta;

type Story = StoryObj<typeof meta>;

function column(kinds: readonly ItemKind[], passed = false): Item[] {
  return kinds.map((kind, id) => ({
    id,
    kind,
    zone: 'left',
    bornStep: passed ? -260 : -60 * (id + 1),
    fallSteps: 240,
    passed,
  }));
}

export const Empty: Story = {};
export const Active: Story = { args: { active: true } };
export const Fruit: Story = { args: { items: column(FRUITS) } };
export const Bomb: Story = { args: { items: column(['bomb']) } };
export const Specials: Story = { args: { items: column(SPECIALS) } };
export const Passed: Story = { args: { items: column(['pear'], true) } };
export const Falling: Story = {
  args: { items: column(['apple']) },
  render: function Falling(args) {
    const clock = useTransform(useTime(), (ms) => ((ms * 0.12) % 300) - 60);
    return <ZoneLane {...args} clock={clock} />;
  },
};
