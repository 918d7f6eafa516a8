import type { Meta, StoryObj } from '@storybook/react-vite';
import { motionValue, useTime, useTransform } from 'framer-motion';
import type { ReactElement } from 'react';
import { FRUITS, isFruit, SPECIALS, type Item } from '../../rules/run';
import { inField, inOrchard } from './storyStage';
import { ZoneLane } from './ZoneLane';

const LOOKS = {
  nothing: [],
  fruit: FRUITS.map((kind) => ({ kind })),
  bomb: [{ kind: 'bomb' }],
  gifts: SPECIALS.map((kind) => ({ kind })),
  choice: [
    { kind: 'apple', choice: 'poorer' },
    { kind: 'melon', choice: 'richest' },
  ],
  drifting: [
    { kind: 'pear', driftsFrom: 'left' },
    { kind: 'bomb', driftsFrom: 'right' },
  ],
  frozen: [
    { kind: 'orange', bouncesTo: 'right' },
    { kind: 'orange', bouncedFrom: 'left' },
  ],
  speeds: [{ kind: 'apple', speed: 'slow' }, { kind: 'pear' }, { kind: 'orange', speed: 'fast' }],
  golden: (['apple', 'pear', 'cherry'] as const).map((kind) => ({ kind, golden: true })),
} satisfies Record<string, Partial<Item>[]>;

interface Args {
  items: keyof typeof LOOKS;
  active: boolean;
  warned: boolean;
  wanted: boolean;
  passed: boolean;
  falling: boolean;
}

const STILL = motionValue(0);

function MiddleLane({ items, wanted, passed, falling, ...lane }: Args): ReactElement {
  const running = useTransform(useTime(), (ms) => ((ms * 0.12) % 420) - 180);
  const made = LOOKS[items].map((look, id): Item => ({
    id,
    zone: 'center',
    bornStep: -60 * (id + 1),
    fallSteps: 240,
    passed,
    ...look,
  }));
  return (
    <>
      <div />
      <ZoneLane
        {...lane}
        zone="center"
        items={made}
        clock={falling ? running : STILL}
        isWanted={({ kind }) => wanted && isFruit(kind)}
      />
    </>
  );
}

const meta = {
  title: 'Catch Zone/ZoneLane',
  render: (args) => <MiddleLane {...args} />,
  decorators: [inField, inOrchard],
  parameters: {
    docs: { description: { component: 'One of the three lanes, with all that is falling towards it.' } },
  },
  args: { items: 'nothing', active: false, warned: false, wanted: false, passed: false, falling: false },
  argTypes: { items: { control: 'select', options: Object.keys(LOOKS) } },
} satisfies Meta<Args>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};
export const Active: Story = { args: { active: true } };
export const Fruit: Story = { args: { items: 'fruit' } };
export const Bomb: Story = { args: { items: 'bomb' } };
export const Specials: Story = { args: { items: 'gifts' } };
export const Passed: Story = { args: { items: 'fruit', passed: true } };
export const Falling: Story = { args: { items: 'fruit', falling: true } };
export const Choice: Story = { args: { items: 'choice' } };
export const Drifting: Story = { args: { items: 'drifting', falling: true } };
export const Wanted: Story = { args: { items: 'fruit', wanted: true } };
export const Frozen: Story = { args: { items: 'frozen' } };
export const Speeds: Story = { args: { items: 'speeds' } };
export const Golden: Story = { args: { items: 'golden' } };
export const Warned: Story = { args: { warned: true } };
