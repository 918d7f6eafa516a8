import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { inOrchard } from '../../components/field/storyStage';
import { stageAfter, STARS } from '../progress';
import { STAGE_LIST } from '../stageList';
import { StageResult } from './StageResult';
import type { StageOutcome } from './useStageOutcome';

interface Args extends Omit<StageOutcome, 'stars'> {
  stageId: string;
  stars: number;
  offerRelaxed: boolean;
}

const nothing = (): void => undefined;

function Sample({ stageId, stars: count, offerRelaxed, ...outcome }: Args): ReactElement | null {
  const entry = STAGE_LIST.find(({ id }) => id === stageId);
  const stars = STARS.slice(0, count);
  if (!entry) return null;
  return (
    <StageResult
      entry={entry}
      goal={14_000}
      outcome={{ ...outcome, stars }}
      stars={stars}
      onNext={stageAfter(stageId) ? nothing : undefined}
      onSlower={offerRelaxed ? nothing : undefined}
      onAgain={nothing}
      onMap={nothing}
    />
  );
}

const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/StageResult',
  decorators: [inOrchard],
  args: {
    stageId: '1-1',
    cause: 'cleared',
    stars: 3,
    score: 21_400,
    mileage: 300,
    timeBonus: 0,
    shareDone: 0.7,
    newBest: false,
    offerRelaxed: false,
  },
  argTypes: {
    stageId: { control: 'select', options: STAGE_LIST.map(({ id }) => id) },
    cause: { control: 'inline-radio', options: ['cleared', 'hearts', 'time'] },
    stars: { control: { type: 'range', min: 0, max: 3 } },
    shareDone: { control: { type: 'range', min: 0, max: 1, step: 0.01 } },
  },
  render: (args) => <Sample {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const ThreeStars: Story = {};
export const OneStar: Story = { args: { stars: 1, score: 9850, mileage: 100 } };
export const BossBeaten: Story = { args: { stageId: '2-6', stars: 2, timeBonus: 9000, newBest: true } };
export const JourneyComplete: Story = { args: { stageId: '5-6' } };
export const OutOfHearts: Story = { args: { cause: 'hearts', stars: 0 } };
export const ThirdFailure: Story = { args: { stageId: '4-6', cause: 'time', stars: 0, offerRelaxed: true } };
