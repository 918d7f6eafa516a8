import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { PlayHeader } from './PlayHeader';
import { RoundTimer } from './RoundTimer';

export default {
  title: 'Catchmind/PlayHeader',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom(({ view }) => (
  <PlayHeader view={view} timer={<RoundTimer seconds={45} danger={false} />} onAction={() => undefined} />
));

export const Host = story({ scene: 'drawing' });
export const Guest = story({ scene: 'drawing', viewer: 'guest' });
