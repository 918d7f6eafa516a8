import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { passportWith, STAMPS_CONTROL } from '../../stories/controls';
import { PassportPages } from './PassportPages';

interface Args {
  stamps: number;
}

/** A stamp for each country that is finished, with its stars and best score. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Route map/PassportPages',
  args: { stamps: 2 },
  argTypes: {
    stamps: STAMPS_CONTROL,
  },
  decorators: [inBox(52)],
  render: ({ stamps }) => <PassportPages passport={passportWith(stamps)} scores={[]} />,
};
export default meta;

type Story = StoryObj<Args>;

export const HalfWay: Story = {};
export const Blank: Story = { args: { stamps: 0 } };
