import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described, oneOf } from '../../../../ui/stories/controls';
import { MAP_CONTROL, mapOf, MOVE_CONTROLS } from '../../stories/controls';
import type { MoveControl } from '../../useMoveControls';
import { ReadyMenu } from './ReadyMenu';

interface Args {
  mapId: string;
  jump: MoveControl;
  slide: MoveControl;
  badSeed: boolean;
}

/**
 * What a run begins from: the map's goal, and this player's own way to jump and slide. The traveller stays in
 * view, for practice.
 */
const meta: Meta<Args> = {
  title: 'Mileage Run/Ready screen/ReadyMenu',
  parameters: { layout: 'fullscreen' },
  args: { mapId: 'japan', jump: 'up', slide: 'down', badSeed: false },
  argTypes: {
    mapId: MAP_CONTROL,
    jump: oneOf(MOVE_CONTROLS, 'What makes a jump.'),
    slide: oneOf(MOVE_CONTROLS, 'What makes a slide.'),
    badSeed: described("The link's seed was no number."),
  },
  render: ({ mapId, badSeed, ...controls }) => (
    <ReadyMenu
      map={mapOf(mapId)}
      input={{ camera: controls.jump !== 'keys' && controls.jump !== 'touch', chooseCamera: fn() }}
      controls={controls}
      badSeed={badSeed}
      onStart={fn()}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const ByHead: Story = {};
export const Tutorial: Story = { args: { mapId: 'tutorial-incheon', jump: 'keys', slide: 'keys' } };
export const ByOtherMovements: Story = { args: { mapId: 'endless', jump: 'mouth', slide: 'left' } };
