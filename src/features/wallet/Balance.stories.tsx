import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../ui/Button';
import { Actions } from '../../ui/Panel';
import { Balance } from './Balance';
import { earn } from './wallet';

/** The mileage that the player can spend, for the header of a page with a shop. */
const meta: Meta = {
  title: 'Shared/Scores/Balance',
  render: () => (
    <Actions>
      <Balance />
      <Button onClick={() => earn(250)}>Earn 250</Button>
    </Actions>
  ),
};
export default meta;

type Story = StoryObj;

export const Earning: Story = {};
