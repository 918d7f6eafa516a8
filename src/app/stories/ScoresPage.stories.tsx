import type { Meta, StoryObj } from '@storybook/react-vite';
import ScoresPage from '../../features/scores/ScoresPage';
import { setScores } from '../../features/scores/stories/samples';
import { range } from '../../ui/stories/controls';
import { inArcade } from './inArcade';

interface Args {
  catchZoneScores: number;
  mileageRunScores: number;
}

/** The best runs in this browser, one section a game. A game with no score yet invites the player to it. */
const meta: Meta<Args> = {
  title: 'Shared/Scores/ScoresPage',
  parameters: { layout: 'fullscreen' },
  args: { catchZoneScores: 6, mileageRunScores: 4 },
  argTypes: {
    catchZoneScores: range(0, 10, "How many runs are on Catch Zone's board."),
    mileageRunScores: range(0, 10, "How many runs are on Mileage Run's board."),
  },
  decorators: [inArcade],
  beforeEach: ({ args }) =>
    setScores({ 'catch-zone/classic': args.catchZoneScores, 'mileage-run/japan': args.mileageRunScores }),
  render: () => <ScoresPage />,
};
export default meta;

type Story = StoryObj<Args>;

export const BothGames: Story = {};
export const OneGame: Story = { args: { mileageRunScores: 0 } };
export const NewPlayer: Story = { args: { catchZoneScores: 0, mileageRunScores: 0 } };
