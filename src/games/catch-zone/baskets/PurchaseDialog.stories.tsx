import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described, oneOf } from '../../../ui/stories/controls';
import { BASKETS, FIRST_BASKET } from './catalogue';
import { PurchaseDialog } from './PurchaseDialog';

interface Args {
  basket: string;
  balance: number;
  owned: boolean;
}

/** Shows one basket close up, and asks before mileage is spent, so that a stray nod buys nothing. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Shop and missions/PurchaseDialog',
  parameters: { layout: 'fullscreen' },
  args: { basket: 'Panda', balance: 2000, owned: false },
  argTypes: {
    basket: oneOf(
      BASKETS.map(({ name }) => name.en),
      'Which basket.',
    ),
    balance: described('The mileage that the player has.'),
    owned: described('It has just been bought.'),
  },
  render: ({ basket, ...args }) => (
    <PurchaseDialog
      {...args}
      basket={BASKETS.find(({ name }) => name.en === basket) ?? FIRST_BASKET}
      onBuy={fn()}
      onClose={fn()}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Affordable: Story = {};
export const TooDear: Story = { args: { balance: 1000 } };
export const Bought: Story = { args: { owned: true } };
