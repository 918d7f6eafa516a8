import type { Meta } from '@storybook/react-vite';
import { CatchmindScreens } from './CatchmindScreens';
import { inRoom } from './stories/inRoom';

/**
 * One player draws a word, and the others race to guess it. This is a real room with bots: press Start, and
 * draw.
 */
export default {
  title: 'Catchmind/Whole game',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const story = inRoom(({ room }) => <CatchmindScreens room={room} />);

export const WholeGame = story({ clockRuns: true });
export const OnAProjector = story({ viewer: 'projector', players: 40, clockRuns: true });
