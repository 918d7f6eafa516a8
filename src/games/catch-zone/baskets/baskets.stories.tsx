import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties } from 'react';
import { earn } from '../../../features/wallet/wallet';
import { Button } from '../../../ui/Button';
import { Actions } from '../../../ui/Panel';
import { BasketArt, type Mood } from '../components/field/BasketArt';
import { BASKETS, FIRST_BASKET } from './catalogue';
import { PurchaseDialog } from './PurchaseDialog';
import { Shop } from './Shop';
import { ShopButton } from './ShopButton';

const meta: Meta = { title: 'Catch Zone/Baskets' };
export default meta;

const doNothing = (): void => undefined;

export const AllBaskets: StoryObj<{ mood: Mood; partyColour: boolean }> = {
  args: { mood: 'happy', partyColour: false },
  argTypes: { mood: { control: 'inline-radio', options: ['happy', 'worried', 'out'] } },
  render: ({ mood, partyColour }) => (
    <div
      style={
        {
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, 8rem)',
          gap: '2rem',
          padding: '2rem',
          '--basket-rim': partyColour ? 'var(--color-sky)' : undefined,
        } as CSSProperties
      }
    >
      {BASKETS.map(({ key, look }) => (
        <BasketArt key={key} look={look} mood={mood} />
      ))}
    </div>
  ),
};

export const TheShop: StoryObj = { render: () => <Shop onClose={doNothing} /> };

export const GoingShopping: StoryObj = {
  render: () => (
    <Actions>
      <ShopButton />
      <Button onClick={() => earn(1000)}>+1,000</Button>
    </Actions>
  ),
};

export const AnOffer: StoryObj<{ basket: string; balance: number; owned: boolean }> = {
  args: { basket: 'Panda', balance: 1000, owned: false },
  argTypes: { basket: { control: 'select', options: BASKETS.map(({ name }) => name.en) } },
  render: ({ basket, ...args }) => (
    <PurchaseDialog
      basket={BASKETS.find(({ name }) => name.en === basket) ?? FIRST_BASKET}
      onBuy={doNothing}
      onClose={doNothing}
      {...args}
    />
  ),
};
