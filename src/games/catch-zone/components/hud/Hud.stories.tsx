import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { useLanguage, useTexts } from '../../../../platform/language';
import { ZONE_TEXTS } from '../../texts';
import { WORLD_TEXTS } from '../../worlds/texts';
import { inOrchard } from '../field/storyStage';
import { Hud } from './Hud';

interface Args {
  score: number;
  best: number;
  goalPoints: number;
  level: number;
  /** Shown in place of the level. */
  stage: string;
  secondsLeft: number;
  totalSeconds: number;
  label?: string;
}

function SampleHud({ goalPoints, level, stage, secondsLeft, totalSeconds, ...props }: Args): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const world = useTexts(WORLD_TEXTS).worlds.orchard.name;
  const label = texts.goal(goalPoints.toLocaleString(useLanguage()));
  return (
    <div style={{ position: 'relative', maxWidth: '26rem', padding: '1rem' }}>
      <Hud
        {...props}
        goal={goalPoints ? { label, value: props.score / goalPoints } : null}
        level={stage ? { stage, world } : level}
        timer={{ secondsLeft, totalSeconds, label: totalSeconds > 20 ? texts.timeLeft : texts.levelTime }}
      />
    </div>
  );
}

const meta = {
  title: 'Catch Zone/Hud',
  render: (args) => <SampleHud {...args} />,
  decorators: [inOrchard],
  parameters: { docs: { description: { component: 'The score and its goal, and the level and its time.' } } },
  args: { score: 0, best: 0, goalPoints: 1000, level: 1, stage: '', secondsLeft: 20, totalSeconds: 20 },
} satisfies Meta<Args>;
export default meta;

type Story = StoryObj<Args>;

export const Start: Story = {};
export const TowardsTheGoal: Story = { args: { score: 650, best: 2400, secondsLeft: 9 } };
export const GoalReached: Story = { args: { score: 1150, best: 2400, level: 3, secondsLeft: 14 } };
export const LongRun: Story = { args: { score: 128_450, best: 96_000, goalPoints: 0, level: 14 } };
export const InADuel: Story = { args: { score: 300, label: '1P' } };
export const Timed: Story = {
  args: { score: 4200, goalPoints: 6000, level: 3, secondsLeft: 22, totalSeconds: 60 },
};
export const OnAStage: Story = {
  args: { score: 5200, goalPoints: 12_000, stage: '1-3', secondsLeft: 31, totalSeconds: 48 },
};
