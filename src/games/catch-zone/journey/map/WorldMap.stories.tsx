import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, range } from '../../../../ui/stories/controls';
import { STARS, type JourneyProgress } from '../progress';
import { STAGE_LIST } from '../stageList';
import { WorldMap } from './WorldMap';

interface Args {
  finishedStages: number;
  allStars: boolean;
}

function progressOf({ finishedStages, allStars }: Args): JourneyProgress {
  return Object.fromEntries(
    STAGE_LIST.slice(0, finishedStages).map(({ id }, index) => [
      id,
      { stars: STARS.slice(0, allStars ? 3 : 3 - (index % 3)), best: 8400, failures: 0 },
    ]),
  );
}

/**
 * The five islands and their thirty stages. The trail turns gold as they are finished, and the player's
 * basket stands on the next one.
 */
const meta: Meta<Args> = {
  title: 'Catch Zone/Journey map/WorldMap',
  parameters: { layout: 'fullscreen' },
  args: { finishedStages: 15, allStars: false },
  argTypes: {
    finishedStages: range(0, STAGE_LIST.length, 'How far the player has come.'),
    allStars: described('Every finished stage has three stars.'),
  },
  render: (args) => (
    <div style={{ position: 'fixed', inset: 0 }}>
      <WorldMap progress={progressOf(args)} />
    </div>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Halfway: Story = {};
export const FirstVisit: Story = { args: { finishedStages: 0 } };
export const EveryStar: Story = { args: { finishedStages: STAGE_LIST.length, allStars: true } };
