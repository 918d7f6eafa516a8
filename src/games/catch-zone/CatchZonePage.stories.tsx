import type { Meta, StoryObj } from '@storybook/react-vite';
import CatchZonePage from './CatchZonePage';
import ZoneScores from './components/results/ZoneScores';

export default { title: 'Catch Zone/Whole game', component: CatchZonePage } satisfies Meta;

/** Playable with keys or touch. */
export const Playable: StoryObj = {};
export const Scores: StoryObj = { render: () => <ZoneScores /> };
