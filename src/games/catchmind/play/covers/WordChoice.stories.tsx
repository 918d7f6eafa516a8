import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { CHOICES } from '../../stories/samples';
import { WordChoice } from './WordChoice';

interface Args {
  drawer: boolean;
  drawerName: string;
}

/** Covers the canvas while the drawer picks one of three words. The others see who is picking. */
const meta: Meta<Args> = {
  title: 'Catchmind/Play/WordChoice',
  args: { drawer: true, drawerName: '김철수' },
  argTypes: {
    drawer: described('The viewer is the one who picks.'),
    drawerName: described("The drawer's nickname, which the others see."),
  },
  decorators: [overCanvas, inBox(50, 34)],
  render: ({ drawer, drawerName }) => (
    <WordChoice drawerName={drawerName} choices={drawer ? CHOICES : null} onChoose={fn()} />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Drawer: Story = {};
export const Others: Story = { args: { drawer: false } };
