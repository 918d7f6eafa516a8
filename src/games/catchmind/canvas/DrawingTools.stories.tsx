import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { Stateful } from '../../../ui/stories/Stateful';
import { FIRST_BRUSH } from './brush';
import { DrawingTools } from './DrawingTools';

interface Args {
  undo: boolean;
  redo: boolean;
  clear: boolean;
}

/** The drawer's colours, widths, tools and edits, each large enough for a finger or a head's pointer. */
const meta: Meta<Args> = {
  title: 'Catchmind/Play/DrawingTools',
  args: { undo: true, redo: false, clear: true },
  argTypes: {
    undo: described('There is a stroke to undo.'),
    redo: described('There is a stroke to redo.'),
    clear: described('There is something to clear.'),
  },
  decorators: [inBox(54)],
  render: (can) => (
    <Stateful initial={FIRST_BRUSH}>
      {(brush, setBrush) => <DrawingTools brush={brush} onBrush={setBrush} can={can} onEdit={fn()} />}
    </Stateful>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const AfterAStroke: Story = {};
export const BlankSheet: Story = { args: { undo: false, clear: false } };
