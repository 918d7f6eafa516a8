import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, oneOf, range } from '../../../ui/stories/controls';
import { languageGrid, storiesFor } from '../../../ui/stories/grid';
import { MissionRow } from './MissionRow';
import { missionAt, SERIES_IDS, type SeriesId } from './series';

interface Args {
  series: SeriesId;
  done: number;
  count: number;
  isNew: boolean;
}

/** One mission: what to do, how far it has come and what it pays. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Shop and missions/MissionRow',
  args: { series: 'harvest', done: 2, count: 5, isNew: false },
  argTypes: {
    series: oneOf(SERIES_IDS, 'Which kind of mission.'),
    done: range(1, 30, 'How many of its kind came before. Later ones are harder.'),
    count: described('The progress so far.'),
    isNew: described('It has just replaced a finished one.'),
  },
  render: ({ series, done, count, isNew }) => (
    <ul style={{ maxWidth: '22rem', margin: 0, padding: 0 }}>
      <MissionRow
        mission={missionAt(series, done)}
        count={count}
        replaces={isNew ? missionAt(series, done - 1) : undefined}
      />
    </ul>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const UnderWay: Story = {};
export const JustReplaced: Story = { args: { isNew: true, count: 0 } };

export const EverySeries = languageGrid(meta, storiesFor('series', SERIES_IDS), { width: 22 });
