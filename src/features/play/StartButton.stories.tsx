import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../ui/stories/controls';
import { inBox } from '../../ui/stories/frames';
import { interactionGrid, languageGrid } from '../../ui/stories/grid';
import { StartButton } from './StartButton';

interface Args {
  disabled: boolean;
}

/** The large button that begins a run. Enter presses it, and so does a nod. */
const meta: Meta<Args> = {
  title: 'Shared/Game frame/StartButton',
  args: { disabled: false },
  argTypes: {
    disabled: described('The game is not ready.'),
  },
  decorators: [inBox(16)],
  render: (args) => <StartButton {...args} onStart={fn()} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Ready: Story = {};
export const Disabled: Story = { args: { disabled: true } };

export const Interaction = interactionGrid(meta, { Ready }, { width: 12 });

export const Languages = languageGrid(meta, { Ready, Disabled }, { width: 12 });
