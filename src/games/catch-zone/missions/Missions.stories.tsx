import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Panel';
import { described } from '../../../ui/stories/controls';
import { Missions } from './Missions';
import { recordRun } from './savedMissions';
import { MEASURES } from './tally';
import { useJustFinished } from './useMissions';

interface Args {
  wide: boolean;
}

function pretendRun(): void {
  const counts = { ...Object.fromEntries(MEASURES.map((measure) => [measure, 8])), points: 2500 };
  useJustFinished.setState({ finished: recordRun(counts) });
}

/**
 * The player's three missions, and what the latest run finished and was paid. A wide box sets them side by
 * side.
 */
const meta: Meta<Args> = {
  title: 'Catch Zone/Shop and missions/Missions',
  args: { wide: false },
  argTypes: {
    wide: described('It has the width of a laptop.'),
  },
  beforeEach: () => () => useJustFinished.setState(useJustFinished.getInitialState()),
  render: ({ wide }) => (
    <Panel style={{ maxWidth: wide ? '60rem' : '24rem' }}>
      <Missions />
      <Button onClick={pretendRun}>Pretend to play a run</Button>
    </Panel>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Narrow: Story = {};
export const Wide: Story = { args: { wide: true } };
