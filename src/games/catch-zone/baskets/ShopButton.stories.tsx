import type { Meta, StoryObj } from '@storybook/react-vite';
import { setBalance } from '../../../features/wallet/stories/setBalance';
import { range } from '../../../ui/stories/controls';
import { ShopButton } from './ShopButton';

interface Args {
  balance: number;
}

/** Opens the shop. It shows the basket that is worn, and a mark while a new one can be afforded. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Shop and missions/ShopButton',
  args: { balance: 0 },
  argTypes: {
    balance: range(0, 1000, 'The mileage that the player has.', 100),
  },
  beforeEach: ({ args }) => setBalance(args.balance),
  render: () => <ShopButton />,
};
export default meta;

type Story = StoryObj<Args>;

export const NothingAffordable: Story = {};
export const NewBasketAffordable: Story = { args: { balance: 500 } };
