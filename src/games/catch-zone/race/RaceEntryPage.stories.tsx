import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import RaceEntryPage from './RaceEntryPage';
import { inRace } from './stories/inRace';

export default {
  title: 'Race/RaceEntryPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(() => <RaceEntryPage />);

export const Empty = story();
