import type { Meta, StoryObj } from '@storybook/react-vite';
import { inRoom, replayable } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { GameEndModal } from './GameEndModal';

export default { title: 'Catchmind/GameEndModal', decorators: [replayable] } satisfies Meta;

const story = inRoom(
  ({ room, view }) =>
    view.phase.kind === 'ended' && (
      <GameEndModal room={room} view={view} result={view.phase} onLeave={() => undefined} />
    ),
);

export const Host: StoryObj = story({ phase: PHASES.ended });
export const Guest: StoryObj = story({ phase: PHASES.ended, hostId: 'p1' });
export const NoDrawings: StoryObj = story({ phase: { ...PHASES.ended, gallery: [] } });
export const ServerClosing: StoryObj = story({ phase: PHASES.ended, closesAt: 1 });
