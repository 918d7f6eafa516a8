import type { Meta, StoryObj } from '@storybook/react-vite';
import { ZONES } from '../../rules/run';
import { Basket } from './Basket';
import { inField, inOrchard } from './storyStage';

const meta = {
  title: 'Catch Zone/Basket',
  component: Basket,
  decorators: [inField, inOrchard],
  args: { zone: 'center', catches: 0, mood: 'happy', shielded: false, ghost: false },
  argTypes: {
    zone: { control: 'inline-radio', options: ZONES },
    mood: { control: 'inline-radio', options: ['happy', 'worried', 'out'] },
  },
} satisfies Meta<typeof Basket>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Centre: Story = {};
export const Left: Story = { args: { zone: 'left' } };
export const Right: Story = { args: { zone: 'right' } };
export const Catching: Story = { args: { catches: 1 } };
export const AfterAMiss: Story = { args: { mood: 'worried' } };
export const Out: Story = { args: { mood: 'out' } };
export const Shielded: Story = { args: { shielded: true } };
export const Ghost: Story = { args: { ghost: true } };
