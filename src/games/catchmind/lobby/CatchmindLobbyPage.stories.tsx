import type { Meta, StoryObj } from '@storybook/react-vite';
import { inRoom, replayable } from '../stories/frames';
import { samplePlayers } from '../stories/samples';
import { withServer } from '../stories/withServer';
import { CatchmindLobbyPage } from './CatchmindLobbyPage';

export default {
  title: 'Catchmind/Pages/CatchmindLobbyPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
  beforeEach: withServer,
} satisfies Meta;

const story = inRoom((props) => <CatchmindLobbyPage {...props} onLeave={() => undefined} />);

export const Host: StoryObj = story();
export const Alone: StoryObj = story({ players: samplePlayers(1) });
export const Guest: StoryObj = story({ hostId: 'p1' });
export const Forty: StoryObj = story({ players: samplePlayers(40) });
