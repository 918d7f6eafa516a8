import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../ui/stories/controls';
import { Mileage } from './Mileage';

interface Args {
  amount: number;
}

/**
 * An amount of the arcade's one currency, beside its coin: a price, a reward or a score. It takes the size of
 * the text around it.
 */
const meta: Meta<Args> = {
  title: 'Shared/Scores/Mileage',
  args: { amount: 12_340 },
  argTypes: {
    amount: described('How much.'),
  },
  render: (args) => <Mileage {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Amount: Story = {};
