import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import { OwnWordsDialog } from './OwnWordsDialog';

export default {
  title: 'Catchmind/Own words/OwnWordsDialog',
  component: OwnWordsDialog,
  decorators: [replayable],
  args: { inUse: false, lesson: null, onUse: () => undefined, onClose: () => undefined },
  argTypes: { lesson: { control: 'inline-radio', options: [null, 'en', 'ko'] } },
} satisfies Meta<typeof OwnWordsDialog>;

type Story = StoryObj<typeof OwnWordsDialog>;

export const First: Story = {};
export const Replacing: Story = { args: { inUse: true } };
