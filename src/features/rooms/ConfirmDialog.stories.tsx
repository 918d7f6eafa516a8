import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from './stories/frames';
import { ConfirmDialog } from './ConfirmDialog';

export default {
  title: 'Rooms/ConfirmDialog',
  component: ConfirmDialog,
  decorators: [replayable],
  args: { onConfirm: () => undefined, onClose: () => undefined },
} satisfies Meta<typeof ConfirmDialog>;

type Story = StoryObj<typeof ConfirmDialog>;

export const EndGame: Story = {
  args: {
    question: 'End the game?',
    consequence: 'Everyone sees the ranking as it stands.',
    confirm: 'End game',
  },
};
