import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { PauseCover } from './PauseCover';

interface Args {
  host: boolean;
}

/** Hides the canvas during a pause, so that all eyes are free and nobody gains time. */
const meta: Meta<Args> = {
  title: 'Catchmind/Play/PauseCover',
  args: { host: false },
  argTypes: {
    host: described('The viewer is the host, who can go on.'),
  },
  decorators: [overCanvas, inBox(50, 34)],
  render: ({ host }) => <PauseCover onResume={host ? fn() : undefined} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Player: Story = {};
export const Host: Story = { args: { host: true } };
