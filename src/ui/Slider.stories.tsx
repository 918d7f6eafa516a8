import type { Meta, StoryObj } from '@storybook/react-vite';
import { Slider } from './Slider';
import { described, range } from './stories/controls';
import { inBox } from './stories/frames';
import { interactionGrid, stateGrid } from './stories/grid';
import { Stateful } from './stories/Stateful';

interface Args {
  label: string;
  percent: number;
  disabled: boolean;
}

/**
 * Sets an amount where the exact figure matters little, such as a volume. The value is always written beside
 * the label.
 */
const meta: Meta<Args> = {
  title: 'Components/Slider',
  args: { label: 'Music', percent: 60, disabled: false },
  argTypes: {
    label: described('What it sets.'),
    percent: range(0, 100, 'Its value.'),
    disabled: described('It cannot be changed.'),
  },
  decorators: [inBox(22)],
  render: ({ percent, ...props }) => (
    <Stateful key={percent} initial={percent}>
      {(value, change) => (
        <Slider {...props} min={0} max={100} value={value} valueText={`${value}%`} onChange={change} />
      )}
    </Stateful>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Volume: Story = {};
export const Disabled: Story = { args: { disabled: true } };
export const Korean: Story = { args: { label: '음악' } };

export const Interaction = interactionGrid(meta, { Volume }, { width: 12 }, 'input');

export const States = stateGrid(meta, { Volume, Korean, Disabled }, { width: 16 });
