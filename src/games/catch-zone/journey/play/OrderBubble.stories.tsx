import type { Meta, StoryObj } from '@storybook/react-vite';
import { aboveLanes, inOrchard } from '../../components/field/storyStage';
import { FRUITS } from '../../rules/run';
import styles from './cast.module.css';
import { OrderBubble } from './OrderBubble';

interface Args {
  customer: number;
  caught: number;
  lapsed: boolean;
}

const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/OrderBubble',
  decorators: [aboveLanes, inOrchard],
  args: { customer: 1, caught: 0, lapsed: false },
  argTypes: { caught: { control: { type: 'range', min: 0, max: 3 } } },
  render: ({ caught, ...props }) => (
    <div className={styles.cast}>
      <OrderBubble
        {...props}
        wants={FRUITS}
        got={FRUITS.map((_, index) => index < caught)}
        paid={caught === 3}
      />
    </div>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Placed: Story = {};
export const HalfDone: Story = { args: { customer: 2, caught: 2 } };
export const Served: Story = { args: { caught: 3 } };
export const Lapsed: Story = { args: { caught: 1, lapsed: true } };
