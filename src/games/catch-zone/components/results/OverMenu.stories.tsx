import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sampleScore } from '../../../../features/scores/sampleScores';
import { soloOptions } from '../../options';
import { newRun, type Cause } from '../../rules/run';
import type { Result } from '../../useResults';
import { OverMenu } from './OverMenu';
import { inOrchard } from '../field/storyStage';

const setup = { seed: 1, arcade: false, topLevel: null };
const options = soloOptions('classic', setup, 100);

function result(score: number, over: Cause, newBest = false): Result {
  const saved = sampleScore(score);
  const run = { ...newRun(setup), score, over, level: saved.level, caught: Math.round(score / 150) };
  return {
    player: { run, zone: 'center', moves: [] },
    saved,
    newBest,
  };
}

const meta = {
  title: 'Catch Zone/OverMenu',
  component: OverMenu,
  decorators: [inOrchard],
  args: { options, results: [result(850, 'bomb')], onAgain: fn(), onMenu: fn() },
} satisfies Meta<typeof OverMenu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Bomb: Story = {};
export const TwoMisses: Story = { args: { results: [result(300, 'misses')] } };
export const NewBest: Story = { args: { results: [result(12_450, 'bomb', true)] } };
export const GhostBeaten: Story = {
  args: { options: { ...options, challenge: { ...options, moves: [], score: 600 } } },
};
export const Duel: Story = { args: { results: [result(2100, 'bomb'), result(3350, 'misses')] } };
export const DuelDrawn: Story = { args: { results: [result(500, 'bomb'), result(500, 'bomb')] } };
