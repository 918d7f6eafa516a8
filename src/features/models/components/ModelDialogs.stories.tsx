import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described, keysOf, oneOf } from '../../../ui/stories/controls';
import { DeleteDialog, DiscardDialog, RenameDialog } from './ModelDialogs';

interface Args {
  question: keyof typeof DIALOGS;
  name: string;
}

const DIALOGS = { rename: RenameDialog, delete: DeleteDialog, discard: DiscardDialog };

/** The questions about one model: a new name, or whether really to delete it or throw it away unsaved. */
const meta: Meta<Args> = {
  title: 'Shared/Own models/ModelDialogs',
  parameters: { layout: 'fullscreen' },
  args: { question: 'rename', name: 'Class 3B' },
  argTypes: {
    question: oneOf(keysOf(DIALOGS), 'What is asked.'),
    name: described('The name of the model.'),
  },
  render({ question, name }) {
    const Question = DIALOGS[question];
    return <Question key={name} name={name} onConfirm={fn()} onClose={fn()} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Rename: Story = {};
export const Delete: Story = { args: { question: 'delete' } };
export const Discard: Story = { args: { question: 'discard' } };
