import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PHASES, sampleView } from '../stories/samples';
import { PhaseBanner } from './PhaseBanner';

export default {
  title: 'Catchmind/PhaseBanner',
  component: PhaseBanner,
  decorators: [inBox(50)],
} satisfies Meta<typeof PhaseBanner>;

type Story = StoryObj<typeof PhaseBanner>;

export const Choosing: Story = { args: { view: sampleView({ phase: PHASES.choosing }) } };
export const Drawing: Story = { args: { view: sampleView({ phase: PHASES.drawing }) } };
export const Guessing: Story = { args: { view: sampleView({ phase: PHASES.guessing }) } };
export const Reveal: Story = { args: { view: sampleView({ phase: PHASES.reveal }) } };
