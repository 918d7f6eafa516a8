import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../../ui/stories/controls';
import { languageGrid } from '../../../../ui/stories/grid';
import { MovementsButton } from './MovementsButton';

interface Args {
  compact: boolean;
}

/** Opens the choice of the movements that jump and slide, for someone who cannot look up or down. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Ready screen/MovementsButton',
  args: { compact: false },
  argTypes: {
    compact: described('Shows its icon alone.'),
  },
  render: (args) => <MovementsButton {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Labelled: Story = {};
export const Compact: Story = { args: { compact: true } };

export const Languages = languageGrid(meta, { Labelled }, { width: 16 });
