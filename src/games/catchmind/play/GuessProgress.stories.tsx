import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { PHASES, sampleView } from '../stories/samples';
import { GuessProgress } from './GuessProgress';

export default {
  title: 'Catchmind/GuessProgress',
  component: GuessProgress,
  decorators: [inBox(50)],
} satisfies Meta<typeof GuessProgress>;

type Story = StoryObj<typeof GuessProgress>;

export const OneOfFour: Story = { args: { view: sampleView({ phase: PHASES.guessing }) } };
