import type { Meta, StoryObj } from '@storybook/react-vite';
import { inRoom, replayable } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { withServer } from '../stories/withServer';
import { PlayersDialog } from './PlayersDialog';

export default {
  title: 'Catchmind/PlayersDialog',
  decorators: [replayable],
  beforeEach: withServer,
} satisfies Meta;

const story = inRoom(({ room, view }) => <PlayersDialog room={room} view={view} onClose={() => undefined} />);

export const Host: StoryObj = story({ phase: PHASES.guessing });
export const Guest: StoryObj = story({ phase: PHASES.guessing, hostId: 'p1' });
