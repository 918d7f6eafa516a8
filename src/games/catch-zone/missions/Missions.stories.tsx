import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Panel';
import { MissionRow } from './MissionRow';
import { Missions } from './Missions';
import { MissionsCorner } from './MissionsCorner';
import { recordRun } from './savedMissions';
import { missionAt, SERIES_IDS, type SeriesId } from './series';
import { MEASURES } from './tally';
import { useJustFinished } from './useMissions';

const meta: Meta = { title: 'Catch Zone/Missions', component: Missions };
export default meta;

function pretendRun(): void {
  const counts = { ...Object.fromEntries(MEASURES.map((measure) => [measure, 8])), points: 2500 };
  useJustFinished.setState({ finished: recordRun(counts) });
}

export const RunByRun: StoryObj<{ wide: boolean }> = {
  args: { wide: false },
  render: ({ wide }) => (
    <Panel style={{ maxWidth: wide ? '60rem' : '24rem' }}>
      <Missions />
      <Button onClick={pretendRun}>Play a run</Button>
    </Panel>
  ),
};

export const InTheCorner: StoryObj = { render: () => <MissionsCorner /> };

export const OneMission: StoryObj<{ series: SeriesId; done: number; count: number; isNew: boolean }> = {
  args: { series: 'harvest', done: 2, count: 5, isNew: false },
  argTypes: {
    series: { control: 'inline-radio', options: SERIES_IDS },
    done: { control: { type: 'range', min: 1, max: 30 } },
  },
  render: ({ series, done, count, isNew }) => (
    <ul style={{ maxWidth: '22rem', padding: 0 }}>
      <MissionRow
        mission={missionAt(series, done)}
        count={count}
        replaces={isNew ? missionAt(series, done - 1) : undefined}
      />
    </ul>
  ),
};
