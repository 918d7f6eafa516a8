import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { sampleView } from '../stories/samples';
import { SettingSwitch } from './SettingSwitch';

export default {
  title: 'Catchmind/SettingSwitch',
  component: SettingSwitch,
  decorators: [inBox(22)],
  args: { draft: { settings: sampleView().settings, change: () => undefined } },
} satisfies Meta<typeof SettingSwitch>;

type Story = StoryObj<typeof SettingSwitch>;

export const On: Story = { args: { flag: 'profanityFilter' } };
export const Off: Story = { args: { flag: 'listed' } };
