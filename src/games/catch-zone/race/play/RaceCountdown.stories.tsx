import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceCountdown } from './RaceCountdown';

export default {
  title: 'Race/RaceCountdown',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room, view }) => (
  <RaceCountdown startsAt={view.fall?.startsAt ?? null} serverNow={room.serverNow} />
));

export const Counting = story({ scene: 'countdown', clockRuns: true });
