import type { Meta, StoryObj } from '@storybook/react-vite';
import { Segmented } from './Segmented';
import { described } from './stories/controls';
import { inBox } from './stories/frames';
import { interactionGrid, stateGrid } from './stories/grid';
import { Stateful } from './stories/Stateful';

interface Args {
  label: string;
  choices: string;
  showLabel: boolean;
  disabled: boolean;
}

/** One choice out of a few, all in view. Prefer it to a drop-down list, which costs a head more presses. */
const meta: Meta<Args> = {
  title: 'Components/Segmented',
  args: { label: 'Round length', choices: '30 s, 60 s, 90 s', showLabel: true, disabled: false },
  argTypes: {
    label: described('What is being chosen.'),
    choices: described('Their names, with commas between.'),
    showLabel: described('Off, only screen readers get the label.'),
    disabled: described('It cannot be changed.'),
  },
  decorators: [inBox(22)],
  render({ choices, ...props }) {
    const options = choices.split(',').map((label, value) => ({ value, label }));
    return (
      <Stateful initial={0}>
        {(value, change) => <Segmented {...props} options={options} value={value} onChange={change} />}
      </Stateful>
    );
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Labelled: Story = {};
export const Bare: Story = { args: { showLabel: false } };
export const Disabled: Story = { args: { disabled: true } };
export const Korean: Story = { args: { label: '라운드 시간', choices: '30초, 60초, 90초' } };

export const Interaction = interactionGrid(meta, { Bare }, { width: 12 }, 'button:last-child');

export const States = stateGrid(meta, { Labelled, Korean, Disabled }, { width: 16 });
