import type { Meta, StoryObj } from '@storybook/react-vite';
import { STARS, type JourneyProgress } from '../progress';
import { STAGE_LIST } from '../stageList';
import JourneyMapPage from './JourneyMapPage';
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

const meta: Meta<Args> = {
  title: 'Catch Zone/Journey map',
  args: { finishedStages: 0, allStars: false },
  argTypes: { finishedStages: { control: { type: 'range', min: 0, max: STAGE_LIST.length } } },
  render: (args) => (
    <div style={{ position: 'fixed', inset: 0 }}>
      <WorldMap progress={progressOf(args)} />
    </div>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const FirstVisit: Story = {};
export const Halfway: Story = { args: { finishedStages: 15 } };
export const EveryStar: Story = { args: { finishedStages: STAGE_LIST.length, allStars: true } };
export const ThePage: Story = {
  render: () => <JourneyMapPage />,
  parameters: { controls: { disable: true } },
};
