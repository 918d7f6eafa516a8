import type { Meta } from '@storybook/react-vite';
import { RaceScreens } from './RaceScreens';
import { inRace } from './stories/inRace';

/**
 * A whole class catches the same fruit at once, each on their own device. This is a real race against bots:
 * press Start.
 */
export default {
  title: 'Catch Zone/Race/Whole race',
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const story = inRace(({ room }) => <RaceScreens room={room} />);

export const WholeRace = story({ clockRuns: true });
