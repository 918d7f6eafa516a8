import type { Meta, StoryObj } from '@storybook/react-vite';
import { PROGRESS_CONTROLS, progressOf, type ProgressArgs } from '../../stories/controls';
import { progressSlot } from '../progress';
import { STAGE_LIST } from '../stageList';
import JourneyMapPage from './JourneyMapPage';

/** The Journey's home: the map, the missions, the shop and a button for the next stage. */
const meta: Meta<ProgressArgs> = {
  title: 'Catch Zone/Journey map/JourneyMapPage',
  parameters: { layout: 'fullscreen' },
  args: { finishedStages: 8, allStars: false },
  argTypes: PROGRESS_CONTROLS,
  beforeEach: ({ args }) => void progressSlot.update(() => progressOf(args)),
  render: () => <JourneyMapPage />,
};
export default meta;

type Story = StoryObj<ProgressArgs>;

export const UnderWay: Story = {};
export const FirstVisit: Story = { args: { finishedStages: 0 } };
export const Finished: Story = { args: { finishedStages: STAGE_LIST.length, allStars: true } };
