import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PHASES, samplePlayers, sampleView } from '../stories/samples';
import { Scoreboard } from './Scoreboard';

export default {
  title: 'Catchmind/Scoreboard',
  component: Scoreboard,
  decorators: [inBox(29)],
} satisfies Meta<typeof Scoreboard>;

type Story = StoryObj<typeof Scoreboard>;

export const Five: Story = { args: { view: sampleView({ phase: PHASES.guessing }) } };
export const Forty: Story = {
  args: { view: sampleView({ phase: PHASES.guessing, players: samplePlayers(40) }) },
};
