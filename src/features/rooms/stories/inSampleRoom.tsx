import type { StoryObj } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import type { SharedView } from '../../../rooms/view';
import { ArcadeContext } from '../../manifest';
import type { Room } from '../room';
import { PLAYER_COUNT, VIEWER } from './controls';
import type { RoomMembers } from './fillRoom';
import { SAMPLE_GAME, stageSampleRoom, type SampleRoom } from './sampleGame';
import { Staged } from './Staged';

const CARD = { name: '', tagline: '' };
const ARCADE = {
  games: [{ ...SAMPLE_GAME, texts: { en: CARD, ko: CARD }, order: 0, poses: [], online: SAMPLE_GAME }],
  savedData: async () => [],
};

/** Makes stories that show `draw` in a real room in memory. `then` plays on from the lobby. */
export function inSampleRoom(
  draw: (props: { room: Room; view: SharedView }) => ReactNode,
): (company?: RoomMembers, then?: (staged: SampleRoom) => unknown) => StoryObj<RoomMembers> {
  return (args, then) => ({
    args: { viewer: 'host', players: 5, ...args },
    argTypes: { viewer: VIEWER, players: PLAYER_COUNT },
    render(company): ReactElement {
      async function stage(): Promise<SampleRoom> {
        const staged = await stageSampleRoom(company);
        await then?.(staged);
        return staged;
      }
      return (
        <ArcadeContext value={ARCADE}>
          <Staged<SharedView, SampleRoom> key={JSON.stringify(company)} stage={stage}>
            {({ room }, view) => draw({ room, view })}
          </Staged>
        </ArcadeContext>
      );
    },
  });
}
