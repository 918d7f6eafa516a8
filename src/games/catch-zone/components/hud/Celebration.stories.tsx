import type { Meta, StoryObj } from '@storybook/react-vite';
import { Celebration } from './Celebration';
import { asMessage } from '../field/storyStage';

const meta = {
  title: 'Catch Zone/Celebration',
  component: Celebration,
  decorators: asMessage,
  args: { occasion: 'goal' },
} satisfies Meta<typeof Celebration>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Goal: Story = {};
export const NewBest: Story = { args: { occasion: 'best' } };
export const Fever: Story = { args: { occasion: 'fever' } };
