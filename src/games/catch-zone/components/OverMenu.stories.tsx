import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sampleScore } from '../../../features/scores/sampleScores';
import type { Plan } from '../plan';
import { newRun, type Cause } from '../rules/run';
import type { Result } from '../useResults';
import { OverMenu } from './OverMenu';
import { inOrchard } from './storyStage';

const setup = { seed: 1, arcade: false, topLevel: null };
const plan: Plan = { mode: 'classic', setup, speedPercent: 100, seeded: false, day: null, challenge: null };

function result(score: number, over: Cause, newBest = false): Result {
  const saved = sampleScore(score);
  const run = { ...newRun(setup), score, over, level: saved.level, caught: Math.round(score / 150) };
  return {
    seat: { run, zone: 'center', moves: [], steeredBy: { head: true, hands: false } },
    saved,
    newBest,
  };
}

const meta = {
  title: 'Catch Zone/OverMenu',
  component: OverMenu,
  decorators: [inOrchard],
  args: { plan, results: [result(850, 'bomb')], onAgain: fn(), onMenu: fn() },
} satisfies Meta<typeof OverMenu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Bomb: Story = {};
export const TwoMisses: Story = { args: { results: [result(300, 'misses')] } };
export const NewBest: Story = { args: { results: [result(12_450, 'bomb', true)] } };
export const GhostBeaten: Story = {
  args: { plan: { ...plan, challenge: { ...plan, moves: [], score: 600 } } },
};
export const Duel: Story = { args: { results: [result(2100, 'bomb'), result(3350, 'misses')] } };
export const DuelDrawn: Story = { args: { results: [result(500, 'bomb'), result(500, 'bomb')] } };
