import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, oneOf } from '../../../ui/stories/controls';
import { OwnWordsDialog } from './OwnWordsDialog';

/**
 * A teacher pastes a list, picks a file or opens a saved list, and sees what the game made of it before using
 * it.
 */
export default {
  title: 'Catchmind/Own words/OwnWordsDialog',
  parameters: { layout: 'fullscreen' },
  component: OwnWordsDialog,

  args: { inUse: false, lesson: null, onUse: () => undefined, onClose: () => undefined },
  argTypes: {
    inUse: described('The room already has a list.'),
    lesson: oneOf([null, 'en', 'ko'], 'The language that answers must be in, in a language lesson.'),
  },
} satisfies Meta<typeof OwnWordsDialog>;

type Story = StoryObj<typeof OwnWordsDialog>;

export const First: Story = {};
export const Replacing: Story = { args: { inUse: true } };
