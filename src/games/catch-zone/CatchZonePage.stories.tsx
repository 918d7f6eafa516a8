import type { Meta, StoryObj } from '@storybook/react-vite';
import CatchZonePage from './CatchZonePage';

/**
 * Catch the fruit and dodge the bombs, in three lanes. This is the real game, in every mode: click it, and
 * steer with the arrow keys or by touch.
 */
const meta: Meta = {
  title: 'Catch Zone/Whole game',
  parameters: { layout: 'fullscreen' },
  render: () => <CatchZonePage />,
};
export default meta;

type Story = StoryObj;

export const Playable: Story = {};
