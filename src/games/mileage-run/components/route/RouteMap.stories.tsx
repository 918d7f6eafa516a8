import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { passportWith, STAMPS_CONTROL } from '../../stories/controls';
import { RouteMap } from './RouteMap';

interface Args {
  stamps: number;
}

/** The maps in the order in which they open, with the stars earned on each. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Route map/RouteMap',
  args: { stamps: 2 },
  argTypes: {
    stamps: STAMPS_CONTROL,
  },
  decorators: [inBox(52)],
  render: ({ stamps }) => <RouteMap passport={passportWith(stamps)} />,
};
export default meta;

type Story = StoryObj<Args>;

export const HalfWay: Story = {};
export const FirstVisit: Story = { args: { stamps: 0 } };
