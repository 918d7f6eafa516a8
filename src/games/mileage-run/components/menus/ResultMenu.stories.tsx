import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sampleScore } from '../../../../features/scores/stories/samples';
import { described, keysOf, oneOf, range } from '../../../../ui/stories/controls';
import type { RunOutcome } from '../../rules/state';
import { MAP_CONTROL, mapOf } from '../../stories/controls';
import { RESULTS } from '../../stories/samples';
import { ResultMenu } from './ResultMenu';

interface Args {
  mapId: string;
  outcome: RunOutcome;
  metres: number;
  countries: number;
  newBest: boolean;
}

/** How a run ended, what it earned, and where to go next. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Results/ResultMenu',
  parameters: { layout: 'fullscreen' },
  args: { mapId: 'japan', outcome: 'cleared', metres: 360, countries: 1, newBest: false },
  argTypes: {
    mapId: MAP_CONTROL,
    outcome: oneOf(keysOf(RESULTS), 'How it ended.'),
    metres: described('How far the traveller got.'),
    countries: range(1, 12, 'The countries reached, on the endless map.'),
    newBest: described('It beat every earlier run here.'),
  },
  render({ mapId, outcome, newBest, ...reached }) {
    const best = sampleScore(1820, { level: 3 });
    const saved = {
      result: { ...RESULTS[outcome], ...reached },
      score: newBest ? best : null,
      best,
      atMs: best.playedAtMs,
    };
    return <ResultMenu map={mapOf(mapId)} saved={saved} onAgain={fn()} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Cleared: Story = { args: { newBest: true } };
export const OutOfHearts: Story = { args: { outcome: 'hearts', metres: 212 } };
export const OutOfTime: Story = { args: { outcome: 'time', metres: 348 } };
export const AroundTheWorld: Story = {
  args: { mapId: 'endless', outcome: 'hearts', metres: 1240, countries: 5 },
};
