import type { Meta, StoryObj } from '@storybook/react-vite';
import { InstallButton } from './InstallButton';
import { useInstallOffer } from './installOffer';

function makeOffer(): void {
  useInstallOffer.setState({ offer: { prompt: async () => makeOffer() } });
}

const meta = {
  title: 'Offline/InstallButton',
  component: InstallButton,
  beforeEach: makeOffer,
} satisfies Meta<typeof InstallButton>;
export default meta;

export const Offered: StoryObj<typeof meta> = {};
export const Small: StoryObj<typeof meta> = { args: { size: 'small' } };
