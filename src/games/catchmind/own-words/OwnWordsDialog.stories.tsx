import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../../../features/rooms/stories/frames';
import { OwnWordsDialog } from './OwnWordsDialog';

export default {
  title: 'Catchmind/OwnWordsDialog',
  component: OwnWordsDialog,
  decorators: [replayable],
  args: { onUse: () => undefined, onClose: () => undefined },
} satisfies Meta<typeof OwnWordsDialog>;

type Story = StoryObj<typeof OwnWordsDialog>;

export const First: Story = { args: { inUse: false } };
export const Replacing: Story = { args: { inUse: true } };
