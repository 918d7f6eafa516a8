import type { Meta, StoryObj } from '@storybook/react-vite';
import { RoundTimer } from './RoundTimer';
import { replayable } from '../stories/frames';
import { PHASES, sampleView } from '../stories/samples';
import { PlayHeader } from './PlayHeader';

export default {
  title: 'Catchmind/PlayHeader',
  component: PlayHeader,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
  args: { timer: <RoundTimer seconds={45} danger={false} />, onAction: () => undefined },
} satisfies Meta<typeof PlayHeader>;

type Story = StoryObj<typeof PlayHeader>;

export const Host: Story = { args: { view: sampleView({ phase: PHASES.guessing }) } };
export const Guest: Story = { args: { view: sampleView({ phase: PHASES.guessing, hostId: 'p1' }) } };
