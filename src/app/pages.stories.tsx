import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArcadeContext } from '../features/manifest';
import ScoresPage from '../features/scores/ScoresPage';
import { useStorageProblem } from '../platform/storage/storageProblem';
import { HomePage } from './HomePage';
import { arcade } from './manifests';
import SettingsPage from './SettingsPage';
import { CrashedPage, LoadingPage, NotFoundPage } from './StatusPages';
import { StorageNotice } from './StorageNotice';

export default {
  title: 'App/Pages',
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => (
      <ArcadeContext value={arcade}>
        <Story />
      </ArcadeContext>
    ),
  ],
} satisfies Meta;

export const Home: StoryObj = { render: () => <HomePage /> };
export const Scores: StoryObj = { render: () => <ScoresPage /> };
export const Settings: StoryObj = { render: () => <SettingsPage /> };
export const Loading: StoryObj = { render: () => <LoadingPage /> };
export const NotFound: StoryObj = { render: () => <NotFoundPage /> };
export const Crashed: StoryObj = { render: () => <CrashedPage /> };
export const StorageFull: StoryObj = {
  beforeEach: () => useStorageProblem.setState({ problem: 'full' }),
  render: () => <StorageNotice />,
};
