import type { Meta, StoryObj } from '@storybook/react-vite';
import SettingsPage from './SettingsPage';
import { inArcade } from './stories/inArcade';

/** Language, sound, motion, hands-free play and saved data. Every change applies at once. */
const meta: Meta = {
  title: 'Shared/Site/SettingsPage',
  parameters: { layout: 'fullscreen' },
  decorators: [inArcade],
  render: () => <SettingsPage />,
};
export default meta;

type Story = StoryObj;

export const Defaults: Story = {};
