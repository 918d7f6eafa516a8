import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../features/rooms/stories/frames';
import { CatchmindRoom } from './CatchmindRoom';
import { inRoom } from './stories/inRoom';

export default {
  title: 'Catchmind/Pages/CatchmindRoom',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ room }) => <CatchmindRoom room={room} />);

export const WholeGame = story({ clockRuns: true });
export const OnAProjector = story({ viewer: 'projector', players: 40, clockRuns: true });
