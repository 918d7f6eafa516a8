import type { Meta, StoryObj } from '@storybook/react-vite';
import { FirstScoreCard } from '../../features/scores/FirstScoreCard';
import { oneOf } from '../../ui/stories/controls';
import { inBox } from '../../ui/stories/frames';
import { languageGrid } from '../../ui/stories/grid';
import { arcade } from '../manifests';
import { inArcade } from './inArcade';

interface Args {
  game: string;
}

const GAMES = arcade.games.filter(({ scores }) => scores);

/** Stands on the scores page in place of a game's empty boards, and leads to that game. */
const meta: Meta<Args> = {
  title: 'Shared/Scores/FirstScoreCard',
  args: { game: 'Catch Zone' },
  argTypes: {
    game: oneOf(
      GAMES.map(({ texts }) => texts.en.name),
      'The game that has no score yet.',
    ),
  },
  decorators: [inArcade, inBox(56)],
  render(args) {
    const game = GAMES.find(({ texts }) => texts.en.name === args.game);
    return <>{game && <FirstScoreCard game={game} />}</>;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const CatchZone: Story = {};
export const MileageRun: Story = { args: { game: 'Mileage Run' } };

export const Languages = languageGrid(meta, { CatchZone, MileageRun }, { width: 28 });
