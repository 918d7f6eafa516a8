import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf } from '../../../../ui/stories/controls';
import { languageGrid } from '../../../../ui/stories/grid';
import { asMessage } from '../../stories/frames';
import { Celebration } from './Celebration';

/** Cheers a goal, a new best or a fever, over the field and without stopping the run. */
const meta = {
  title: 'Catch Zone/HUD/Celebration',
  parameters: { layout: 'fullscreen' },
  component: Celebration,
  decorators: asMessage,
  args: { occasion: 'goal' },
  argTypes: {
    occasion: oneOf(['goal', 'best', 'fever'], 'What is cheered.'),
  },
} satisfies Meta<typeof Celebration>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Goal: Story = {};
export const NewBest: Story = { args: { occasion: 'best' } };
export const Fever: Story = { args: { occasion: 'fever' } };

export const States = languageGrid(meta, { Goal, NewBest, Fever }, { width: 15, height: 19 });
