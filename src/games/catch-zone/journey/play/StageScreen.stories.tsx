import type { Meta, StoryObj } from '@storybook/react-vite';
import { Suspense, use, type ReactElement } from 'react';
import { STAGE_LIST } from '../stageList';
import { loadStages } from '../stages/loadStages';
import { StageScreen } from './StageScreen';

interface Args {
  stageId: string;
}

function Playable({ stageId }: Args): ReactElement | null {
  const entry = STAGE_LIST.find(({ id }) => id === stageId);
  const stage = entry && use(loadStages(entry.world))[stageId];
  return entry && stage ? <StageScreen key={stageId} entry={entry} stage={stage} /> : null;
}

const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/Whole stage',
  parameters: {
    docs: { description: { component: 'Any stage, locked or not, playable with keys or touch.' } },
  },
  args: { stageId: '1-1' },
  argTypes: { stageId: { control: 'select', options: STAGE_LIST.map(({ id }) => id) } },
  render: (args) => (
    <Suspense>
      <Playable {...args} />
    </Suspense>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const FirstStage: Story = {};
export const Wind: Story = { args: { stageId: '2-1' } };
export const Orders: Story = { args: { stageId: '3-1' } };
export const Ice: Story = { args: { stageId: '4-1' } };
export const Speeds: Story = { args: { stageId: '5-1' } };
export const BossFight: Story = { args: { stageId: '1-6' } };
