import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import { RaceScreens } from './RaceScreens';
import { inRace } from './stories/inRace';

export default {
  title: 'Race/RaceScreens',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room }) => <RaceScreens room={room} />);

export const WholeRace = story({ clockRuns: true });
