import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { oneOf } from '../../../ui/stories/controls';
import { stateGrid, storiesFor } from '../../../ui/stories/grid';
import type { MusicVariation } from './notation';
import { Scenery } from './Scenery';
import { worldTheme } from './theme';
import { useWorldMusic } from './useWorldMusic';
import { WORLD_IDS, type WorldId } from './worldIds';

interface Args {
  world: WorldId;
  music: MusicVariation | 'off';
}

function WorldWithMusic({ world, music }: Args): ReactElement {
  useWorldMusic(world, music === 'off' ? { playing: false } : { playing: true, variation: music });
  return (
    <div className={worldTheme(world)} style={{ position: 'fixed', inset: 0 }}>
      <Scenery world={world} />
    </div>
  );
}

/**
 * The still picture behind the lanes, and its world's music. A new world fades in over the last. Browsers
 * play sound only after a click on the picture.
 */
const meta: Meta<Args> = {
  title: 'Catch Zone/Field/Scenery',
  parameters: { layout: 'fullscreen' },
  args: { world: 'orchard', music: 'off' },
  argTypes: {
    world: oneOf(WORLD_IDS, 'Which world.'),
    music: oneOf(['off', 'normal', 'fever', 'boss'], 'Which form of its tune plays.'),
  },
  render: (args) => <WorldWithMusic {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const WithMusic: Story = {};

export const OnAPhone = stateGrid(meta, storiesFor('world', WORLD_IDS), { width: 10, height: 18 });
