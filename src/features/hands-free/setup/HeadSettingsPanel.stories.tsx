import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { HeadSettingsPanel } from './HeadSettingsPanel';

/**
 * Every setting of hands-free play, on the settings page: how to choose, how to press, and how long to hold.
 */
const meta: Meta = {
  title: 'Shared/Hands-free/HeadSettingsPanel',
  decorators: [inBox(44)],
  render: () => <HeadSettingsPanel />,
};
export default meta;

type Story = StoryObj;

export const Defaults: Story = {};
