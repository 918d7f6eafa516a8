import type { Meta, StoryObj } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { aroundTheWorld } from '../../maps/aroundTheWorld';
import { japan } from '../../maps/definitions/japan';
import { Hud } from './Hud';

const meta = {
  title: 'Mileage Run/Hud',
  component: Hud,
  decorators: [
    (Story) => (
      <Replay>
        <Story />
      </Replay>
    ),
  ],
  args: {
    map: japan,
    hearts: 3,
    metres: 0,
    mileage: 0,
    seconds: 65,
    shield: false,
    cardSeconds: 0,
    sneakersSeconds: 0,
  },
} satisfies Meta<typeof Hud>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AtTheStart: Story = {};
export const WithPowers: Story = {
  args: { metres: 170, mileage: 860, seconds: 36, shield: true, cardSeconds: 6, sneakersSeconds: 3 },
};
export const LastSeconds: Story = { args: { hearts: 1, metres: 330, mileage: 1490, seconds: 6 } };
export const AroundTheWorld: Story = {
  args: { map: aroundTheWorld, country: 'China', metres: 1340, mileage: 5210 },
};
