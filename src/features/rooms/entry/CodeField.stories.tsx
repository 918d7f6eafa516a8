import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { interactionGrid, stateGrid } from '../../../ui/stories/grid';
import { Stateful } from '../../../ui/stories/Stateful';
import { CodeField } from './CodeField';

interface Args {
  label: string;
  value: string;
  invalid: boolean;
}

/** Takes a room's code, or its whole link, with the button that joins it. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Entry/CodeField',
  args: { label: 'Room code', value: 'K7M3XP', invalid: false },
  argTypes: {
    label: described('Its label.'),
    value: described('What is typed.'),
    invalid: described('That cannot be a code.'),
  },
  decorators: [inBox(28)],
  render: ({ value, ...props }) => (
    <Stateful key={value} initial={value}>
      {(typed, change) => <CodeField {...props} value={typed} onChange={change} onJoin={fn()} />}
    </Stateful>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Typed: Story = {};
export const Empty: Story = { args: { value: '' } };
export const Mistyped: Story = { args: { value: 'K0M3', invalid: true } };

export const States = stateGrid(meta, { Empty, Typed, Mistyped }, { width: 18 });

export const Interaction = interactionGrid(meta, { Typed }, { width: 14 }, 'input');
