import type { Meta, StoryObj } from '@storybook/react-vite';
import { MAP_CONTROL, mapOf } from '../../stories/controls';
import { RunScreen } from './RunScreen';

interface Args {
  mapId: string;
}

/**
 * Look up to jump and down to slide, through four countries. Any map can be played here, locked or not, with
 * the arrow keys or by touch.
 */
const meta: Meta<Args> = {
  title: 'Mileage Run/Whole game',
  parameters: { layout: 'fullscreen' },
  args: { mapId: 'japan' },
  argTypes: {
    mapId: MAP_CONTROL,
  },
  render: ({ mapId }) => <RunScreen key={mapId} map={mapOf(mapId)} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Japan: Story = {};
export const Tutorial: Story = { args: { mapId: 'tutorial-incheon' } };
export const AroundTheWorld: Story = { args: { mapId: 'endless' } };
