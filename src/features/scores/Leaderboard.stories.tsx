import type { Meta, StoryObj } from '@storybook/react-vite';
import { Panel } from '../../ui/Panel';
import { Leaderboard } from './Leaderboard';
import { ScoreNameField } from './ScoreNameField';
import { sampleScore } from './sampleScores';

const meta = {
  title: 'Scores/Leaderboard',
  component: Leaderboard,
  decorators: [
    (Story) => (
      <Panel style={{ maxWidth: '30rem' }}>
        <Story />
      </Panel>
    ),
  ],
  args: { input: 'camera', scores: [] },
} satisfies Meta<typeof Leaderboard>;
export default meta;

type Story = StoryObj<typeof meta>;

const scores = [
  sampleScore(14_250, { name: 'Tangerine' }),
  sampleScore(9800, { name: '사과대장', marks: ['relaxed'] }),
  sampleScore(6150, { name: 'WWWWWWWWWWWWWWWW', marks: ['seeded', 'paused'] }),
  sampleScore(1100),
];

export const Empty: Story = {};
export const Filled: Story = { args: { scores } };
/** A score of the last week is named by pressing its name. */
export const Recent: Story = { args: { scores: [sampleScore(2400, { playedAtMs: Date.now() })] } };
export const ByHand: Story = { args: { scores, input: 'hands' } };
export const JustPlayed: Story = {
  args: { scores, freshIds: ['1100'] },
  render: (args) => (
    <>
      <ScoreNameField scoreId="1100" />
      <Leaderboard {...args} />
    </>
  ),
};
