import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PICTURE, TIGER } from '../stories/samples';
import { Keepsake } from './Keepsake';

export default {
  title: 'Catchmind/Keepsake',
  component: Keepsake,
  decorators: [inBox(20)],
  args: { label: PICTURE },
} satisfies Meta<typeof Keepsake>;

type Story = StoryObj<typeof Keepsake>;

export const Ready: Story = { args: { actions: TIGER.actions } };
export const Loading: Story = {};
