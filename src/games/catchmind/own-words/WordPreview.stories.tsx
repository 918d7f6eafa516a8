import type { Meta, StoryObj } from '@storybook/react-vite';
import { readWordText } from '../words/wordFile';
import { inBox } from '../../../features/rooms/stories/frames';
import { WordPreview } from './WordPreview';

export default {
  title: 'Catchmind/WordPreview',
  component: WordPreview,
  decorators: [inBox(34)],
} satisfies Meta<typeof WordPreview>;

type Story = StoryObj<typeof WordPreview>;

export const Read: Story = {
  args: {
    fileName: 'animals.csv',
    reading: readWordText('word,meaning\ntiger,호랑이\nfox,여우\ntiger,호랑이'),
  },
};
export const Refused: Story = { args: { reading: readWordText('tiger\n"fox') } };
