import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { setBalance } from '../../../features/wallet/stories/setBalance';
import { range } from '../../../ui/stories/controls';
import { Shop } from './Shop';

interface Args {
  balance: number;
}

/** Every basket, with its price. One that is owned goes on at a press; any other is shown close up first. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Shop and missions/Shop',
  parameters: { layout: 'fullscreen' },
  args: { balance: 1000 },
  argTypes: {
    balance: range(0, 15_000, 'The mileage that the player has.', 100),
  },
  beforeEach: ({ args }) => setBalance(args.balance),
  render: () => <Shop onClose={fn()} />,
};
export default meta;

type Story = StoryObj<Args>;

export const SomeMileage: Story = {};
export const NoMileage: Story = { args: { balance: 0 } };
