import type { Meta, StoryObj } from '@storybook/react-vite';
import { languageGrid } from '../../ui/stories/grid';
import { HandsFreeButton } from './HandsFreeButton';

/**
 * Turns hands-free play on and off from the home page. A head that presses it off is asked first, since it
 * could not undo that.
 */
const meta: Meta = {
  title: 'Shared/Hands-free/HandsFreeButton',
  render: () => <HandsFreeButton />,
};
export default meta;

type Story = StoryObj;

export const Off: Story = {};

export const Languages = languageGrid(meta, { Off }, { width: 20 });
