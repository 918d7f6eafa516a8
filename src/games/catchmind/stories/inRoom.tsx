import type { Decorator, StoryObj } from '@storybook/react-vite';
import type { ReactElement, ReactNode } from 'react';
import { createStore } from 'zustand';
import { GAME_CONTROLS } from '../../../features/rooms/stories/controls';
import { Staged } from '../../../features/rooms/stories/Staged';
import { oneOf } from '../../../ui/stories/controls';
import { GameCanvas } from '../canvas/GameCanvas';
import type { RoomView } from '../rules/view';
import type { CatchmindRoom } from '../store';
import { TIGER } from './samples';
import { SCENES, stageRoom, type StagedRoom, type Staging } from './stageRoom';

type Args = Pick<Staging, 'scene' | 'viewer' | 'players'> & { clockRuns?: boolean };

/** Makes stories that show `draw` in a real room in memory. `then` plays on from the scene. */
export function inRoom(
  draw: (props: { room: CatchmindRoom; view: RoomView }) => ReactNode,
): (args?: Args, then?: (staged: StagedRoom) => unknown) => StoryObj<Args> {
  return (args, then) => ({
    args: { scene: 'lobby', viewer: 'host', players: 5, clockRuns: false, ...args },
    argTypes: { ...GAME_CONTROLS, scene: oneOf(SCENES, 'The moment of the game.') },
    render({ clockRuns, ...staging }): ReactElement {
      async function stage(): Promise<StagedRoom> {
        const staged = await stageRoom(staging);
        await then?.(staged);
        return staged;
      }
      return (
        <Staged<RoomView, StagedRoom> key={JSON.stringify(staging)} stage={stage} clockRuns={clockRuns}>
          {({ room }, view) => draw({ room, view })}
        </Staged>
      );
    },
  });
}

const tiger = createStore(() => TIGER);

export const overCanvas: Decorator = (Story) => (
  <GameCanvas history={tiger} brush={null} onDraw={() => undefined}>
    <Story />
  </GameCanvas>
);
