import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, oneOf, range } from '../../ui/stories/controls';
import { onPanel } from '../../ui/stories/frames';
import { languageGrid } from '../../ui/stories/grid';
import { Leaderboard } from './Leaderboard';
import { sampleScore } from './stories/samples';
import { ScoreNameField } from './ScoreNameField';
import type { Score, ScoreInput } from './scores';

interface Args {
  rows: number;
  input: ScoreInput;
  justPlayed: boolean;
  recent: boolean;
}

const BEST: Partial<Score>[] = [
  { name: 'Tangerine' },
  { name: '사과대장', marks: ['relaxed'] },
  { name: 'WWWWWWWWWWWWWWWW', marks: ['seeded', 'paused'] },
];

/**
 * One top ten. Runs by head and by hand have a board each. Marks show a run that was slowed, paused or played
 * on a chosen seed, and a recent score is named by pressing its name.
 */
const meta: Meta<Args> = {
  title: 'Shared/Scores/Leaderboard',
  args: { rows: 4, input: 'camera', justPlayed: false, recent: false },
  argTypes: {
    rows: range(0, 10, 'How many scores it has.'),
    input: oneOf(['camera', 'hands'], 'How these runs were steered.'),
    justPlayed: described('The last row was just set, and can be named.'),
    recent: described('The scores are from this week.'),
  },
  decorators: [onPanel(30)],
  render({ rows, input, justPlayed, recent }) {
    const scores = Array.from({ length: rows }, (_, index) =>
      sampleScore(14_250 - index * 1350, { ...BEST[index], ...(recent && { playedAtMs: Date.now() }) }),
    );
    const fresh = justPlayed ? scores.at(-1) : undefined;
    return (
      <>
        {fresh && <ScoreNameField scoreId={fresh.id} />}
        <Leaderboard input={input} scores={scores} freshIds={fresh && [fresh.id]} />
      </>
    );
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Filled: Story = {};
export const Empty: Story = { args: { rows: 0 } };
export const Recent: Story = { args: { recent: true } };
export const ByHand: Story = { args: { input: 'hands' } };
export const JustPlayed: Story = { args: { justPlayed: true } };

export const Languages = languageGrid(meta, { Filled, Empty }, { width: 28 });
