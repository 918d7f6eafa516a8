import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from './stories/controls';
import { inBox } from './stories/frames';
import { interactionGrid, stateGrid } from './stories/grid';
import { Stateful } from './stories/Stateful';
import { Switch } from './Switch';

interface Args {
  label: string;
  hint: string;
  checked: boolean;
  disabled: boolean;
}

/** Turns a setting on or off, at once. The whole row can be pressed. */
const meta: Meta<Args> = {
  title: 'Components/Switch',
  args: { label: 'Less motion', hint: '', checked: true, disabled: false },
  argTypes: {
    label: described('The setting.'),
    hint: described('A second, quieter line.'),
    checked: described('It is on.'),
    disabled: described('It cannot be changed.'),
  },
  decorators: [inBox(22)],
  render: ({ checked, ...props }) => (
    <Stateful key={`${checked}`} initial={checked}>
      {(value, change) => <Switch {...props} checked={value} onChange={change} />}
    </Stateful>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const On: Story = {};
export const Off: Story = { args: { checked: false } };
export const WithHint: Story = { args: { hint: 'No shaking or confetti' } };
export const Disabled: Story = { args: { disabled: true } };
export const Korean: Story = { args: { label: '움직임 줄이기', hint: '흔들림과 색종이를 꺼요' } };

export const Interaction = interactionGrid(meta, { On, Off }, { width: 12 }, 'input');

export const States = stateGrid(meta, { WithHint, Korean, Disabled }, { width: 17 });
