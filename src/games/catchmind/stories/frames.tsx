import type { Decorator, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { Replay } from '../../../ui/Replay';
import { GameCanvas } from '../canvas/GameCanvas';
import { SampleRoom, type SampleRoomProps } from './SampleRoom';

/** A box of the size that a component has on its page, in rem. */
export function inBox(width: number, height?: number): Decorator {
  const size = { maxWidth: `${width}rem`, height: height && `${height}rem` };
  return (Story) => (
    <Replay>
      <div style={{ display: 'grid', containerType: 'inline-size', ...size }}>
        <Story />
      </div>
    </Replay>
  );
}

export const overCanvas: Decorator = (Story) => (
  <SampleRoom>
    {({ room }) => (
      <GameCanvas history={room.history} brush={null} onDraw={room.draw}>
        <Story />
      </GameCanvas>
    )}
  </SampleRoom>
);

export const replayable: Decorator = (Story) => (
  <Replay>
    <Story />
  </Replay>
);

/** Makes stories that show `draw` in a sample room. */
export function inRoom(
  draw: SampleRoomProps['children'],
): (room?: Omit<SampleRoomProps, 'children'>) => StoryObj {
  return (room) => ({ render: (): ReactElement => <SampleRoom {...room}>{draw}</SampleRoom> });
}
