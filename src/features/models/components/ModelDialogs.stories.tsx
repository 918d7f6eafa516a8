import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { DiscardDialog } from './ModelDialogs';

const meta = {
  title: 'Models/Discard question',
  component: DiscardDialog,
  args: { name: 'My gestures', onConfirm: fn(), onClose: fn() },
} satisfies Meta<typeof DiscardDialog>;
export default meta;

export const Asking: StoryObj<typeof meta> = {};
