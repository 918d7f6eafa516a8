import type { Meta, StoryObj } from '@storybook/react-vite';
import { asMessage } from '../field/storyStage';
import { WarningToast } from './WarningToast';

const meta = {
  title: 'Catch Zone/WarningToast',
  component: WarningToast,
  decorators: asMessage,
  args: { visible: true },
} satisfies Meta<typeof WarningToast>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Shown: Story = {};
export const Hidden: Story = { args: { visible: false } };
export const LastHeart: Story = { args: { lives: 'hearts' } };
