import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../ui/Button';
import { Actions } from '../../ui/Panel';
import { Balance } from './Balance';
import { Mileage } from './Mileage';
import { earn } from './wallet';

const meta: Meta<typeof Mileage> = { title: 'Wallet/Mileage', component: Mileage };
export default meta;

export const Amount: StoryObj<typeof Mileage> = { args: { amount: 12_340 } };

export const TheBalance: StoryObj = {
  render: () => (
    <Actions>
      <Balance />
      <Button onClick={() => earn(250)}>+250</Button>
    </Actions>
  ),
};
