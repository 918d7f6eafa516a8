import type { Meta, StoryObj } from '@storybook/react-vite';
import { setBalance } from '../../features/wallet/stories/setBalance';
import { range } from '../../ui/stories/controls';
import { passportSlot } from './passport/passport';
import RouteMapPage from './RouteMapPage';
import { passportWith, STAMPS_CONTROL } from './stories/controls';

interface Args {
  stamps: number;
  balance: number;
}

/** The game's home: the route, the next flight, the passport and the wardrobe. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Route map/RouteMapPage',
  parameters: { layout: 'fullscreen' },
  args: { stamps: 2, balance: 4500 },
  argTypes: { stamps: STAMPS_CONTROL, balance: range(0, 15_000, 'The mileage that the player has.', 100) },
  beforeEach({ args }) {
    passportSlot.update(() => passportWith(args.stamps));
    setBalance(args.balance);
  },
  render: () => <RouteMapPage />,
};
export default meta;

type Story = StoryObj<Args>;

export const Halfway: Story = {};
export const FirstVisit: Story = { args: { stamps: 0, balance: 0 } };
