import type { Meta } from '@storybook/react-vite';
import { inRace } from '../stories/inRace';
import { RaceCountdown } from './RaceCountdown';

/** The seconds until things fall, which are the same on every screen in the room. */
export default {
  title: 'Catch Zone/Race/Play/RaceCountdown',
  parameters: { layout: 'fullscreen', controls: { include: ['clockRuns'] } },
} satisfies Meta;

const story = inRace(({ room, view }) => (
  <RaceCountdown startsAt={view.fall?.startsAt ?? null} serverNow={room.serverNow} />
));

export const Counting = story({ scene: 'countdown', clockRuns: true });
