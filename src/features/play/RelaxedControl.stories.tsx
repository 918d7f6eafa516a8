import type { Meta, StoryObj } from '@storybook/react-vite';
import { Actions } from '../../ui/Panel';
import { described } from '../../ui/stories/controls';
import { onPanel } from '../../ui/stories/frames';
import { languageGrid } from '../../ui/stories/grid';
import { RelaxedButton, RelaxedFields } from './RelaxedControl';

interface Args {
  levels: boolean;
}

/**
 * Slows a game down, and can keep it from speeding up. The button opens these fields, which are buttons so
 * that a head can press them.
 */
const meta: Meta<Args> = {
  title: 'Shared/Game frame/RelaxedControl',
  args: { levels: true },
  argTypes: {
    levels: described('The game has levels, so a top level can be set.'),
  },
  decorators: [onPanel(30)],
  render: (args) => (
    <>
      <Actions>
        <RelaxedButton {...args} />
      </Actions>
      <RelaxedFields {...args} />
    </>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const WithLevels: Story = {};
export const SpeedOnly: Story = { args: { levels: false } };

export const Languages = languageGrid(meta, { WithLevels }, { width: 28 });
