import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../features/rooms/stories/frames';
import { CatchmindScreens } from './CatchmindScreens';
import { inRoom } from './stories/inRoom';

export default {
  title: 'Catchmind/Pages/CatchmindRoom',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ room }) => <CatchmindScreens room={room} />);

export const WholeGame = story({ clockRuns: true });
export const OnAProjector = story({ viewer: 'projector', players: 40, clockRuns: true });
