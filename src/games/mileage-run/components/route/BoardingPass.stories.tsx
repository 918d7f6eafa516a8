import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { MAP_CONTROL, mapOf, passportWith, STAMPS_CONTROL } from '../../stories/controls';
import { BoardingPass } from './BoardingPass';

interface Args {
  mapId: string;
  stamps: number;
}

/** The map to play next, one press away. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Route map/BoardingPass',
  args: { mapId: 'china', stamps: 2 },
  argTypes: {
    mapId: MAP_CONTROL,
    stamps: STAMPS_CONTROL,
  },
  decorators: [inBox(40)],
  render: ({ mapId, stamps }) => <BoardingPass map={mapOf(mapId)} passport={passportWith(stamps)} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Later: Story = {};
export const First: Story = { args: { mapId: 'tutorial-incheon', stamps: 0 } };
export const Endless: Story = { args: { mapId: 'endless', stamps: 4 } };

export const Languages = languageGrid(meta, { First, Later, Endless }, { width: 28 });
