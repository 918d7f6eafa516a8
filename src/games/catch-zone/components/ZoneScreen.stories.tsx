import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { GameMenu } from '../../../features/play/GameMenu';
import { StartButton } from '../../../features/play/StartButton';
import { soloOptions } from '../options';
import { timedSetup } from '../rules/timed';
import { createZoneStore } from '../store';
import { useZonePlay } from '../useZonePlay';
import { WORLD_IDS, type WorldId } from '../worlds/worldIds';
import { PlayerPane } from './PlayerPane';
import { ZoneScreen } from './ZoneScreen';

const OPTIONS = soloOptions('timed', timedSetup(1, 30, null), 100);

function Playable({ world }: { world: WorldId }): ReactElement {
  const [store] = useState(() => createZoneStore(OPTIONS));
  const play = useZonePlay(store, { start: () => store.start(OPTIONS), quit: () => store.prepare(OPTIONS) });
  const menu = (
    <GameMenu label="Catch Zone">
      <StartButton onStart={play.commands.start} />
    </GameMenu>
  );
  return (
    <ZoneScreen
      title="Catch Zone"
      play={play}
      world={world}
      layout="solo"
      readyMenu={menu}
      results={play.phase === 'over' && menu}
    >
      <PlayerPane
        store={store}
        player={0}
        camera={play.camera}
        standsStill={play.standsStill}
        onPick={(zone) => play.steerByHand(0, zone)}
      />
    </ZoneScreen>
  );
}

export default {
  title: 'Catch Zone/Screen',
  component: Playable,
  args: { world: 'orchard' },
  argTypes: { world: { control: 'select', options: WORLD_IDS } },
} satisfies Meta<typeof Playable>;

export const OnePlayer: StoryObj<typeof Playable> = {};
