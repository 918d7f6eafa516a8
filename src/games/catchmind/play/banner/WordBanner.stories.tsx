import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { WordBanner } from './WordBanner';

interface Args {
  word: string;
  meaning: string;
  solved: boolean;
}

/** The word, for the drawer and for those who have guessed it. */
const meta: Meta<Args> = {
  title: 'Catchmind/Play/WordBanner',
  args: { word: '호랑이', meaning: '', solved: false },
  argTypes: {
    word: described('The word.'),
    meaning: described('The word in the other language, in a language lesson.'),
    solved: described('The viewer has guessed it, and does not draw.'),
  },
  decorators: [inBox(50)],
  render: (args) => <WordBanner {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const ToDraw: Story = {};
export const LanguageLesson: Story = { args: { word: 'tiger', meaning: '호랑이' } };
export const Solved: Story = { args: { solved: true } };

export const States = languageGrid(meta, { ToDraw, LanguageLesson, Solved }, { width: 28 });
