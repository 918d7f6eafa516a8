import type { Meta, StoryObj } from '@storybook/react-vite';
import { PROGRESS_CONTROLS, progressOf, type ProgressArgs } from '../../stories/controls';
import { STAGE_LIST } from '../stageList';
import { WorldMap } from './WorldMap';

/**
 * The five islands and their thirty stages. The trail turns gold as they are finished, and the player's
 * basket stands on the next one.
 */
const meta: Meta<ProgressArgs> = {
  title: 'Catch Zone/Journey map/WorldMap',
  parameters: { layout: 'fullscreen' },
  args: { finishedStages: 15, allStars: false },
  argTypes: PROGRESS_CONTROLS,
  render: (args) => (
    <div style={{ position: 'fixed', inset: 0 }}>
      <WorldMap progress={progressOf(args)} />
    </div>
  ),
};
export default meta;

type Story = StoryObj<ProgressArgs>;

export const Halfway: Story = {};
export const FirstVisit: Story = { args: { finishedStages: 0 } };
export const EveryStar: Story = { args: { finishedStages: STAGE_LIST.length, allStars: true } };
