import type { Meta } from '@storybook/react-vite';
import RaceEntryPage from './RaceEntryPage';
import { inRace } from './stories/inRace';

/** Where races are made and joined. */
export default {
  title: 'Catch Zone/Race/Lobby/RaceEntryPage',
  parameters: { layout: 'fullscreen', controls: { include: [] } },
} satisfies Meta;

const story = inRace(() => <RaceEntryPage />);

export const Empty = story();
