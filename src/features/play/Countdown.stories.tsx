import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Countdown } from './Countdown';

/** Counts down before a run and after a pause, so that the player can face the screen again. */
const meta: Meta = {
  title: 'Shared/Game frame/Countdown',
  parameters: { layout: 'fullscreen' },
  render: () => <Countdown onDone={fn()} />,
};
export default meta;

type Story = StoryObj;

export const CountingDown: Story = {};
