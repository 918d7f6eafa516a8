import type { Meta, StoryObj } from '@storybook/react-vite';
import { HeadSettingsPanel } from './HeadSettingsPanel';
import { RunnerMoves } from './RunnerMoves';

export default { title: 'Hands-free/HeadSettingsPanel', component: HeadSettingsPanel } satisfies Meta;

export const AllSettings: StoryObj = {};
export const RunnerMovesAlone: StoryObj = { render: () => <RunnerMoves /> };
