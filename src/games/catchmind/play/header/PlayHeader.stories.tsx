import type { Meta } from '@storybook/react-vite';
import { inRoom } from '../../stories/inRoom';
import { PlayHeader } from './PlayHeader';
import { RoundTimer } from './RoundTimer';

/** The room's name, the round, the timer and the drawer, with the buttons that lead out of the game. */
export default {
  title: 'Catchmind/Play/PlayHeader',
  parameters: { layout: 'fullscreen', controls: { include: ['viewer', 'clockRuns'] } },
} satisfies Meta;

const story = inRoom(({ view }) => (
  <PlayHeader view={view} timer={<RoundTimer seconds={45} danger={false} />} onAction={() => undefined} />
));

export const Host = story({ scene: 'drawing' });
export const Guest = story({ scene: 'drawing', viewer: 'guest' });
