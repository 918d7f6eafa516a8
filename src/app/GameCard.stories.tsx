import type { Meta, StoryObj } from '@storybook/react-vite';
import { Suspense } from 'react';
import { oneOf } from '../ui/stories/controls';
import { inBox } from '../ui/stories/frames';
import { languageGrid } from '../ui/stories/grid';
import { GameCard } from './GameCard';
import { arcade } from './manifests';

interface Args {
  game: string;
}

/** One game on the home page: its poster, what it is, and the ways to start it. */
const meta: Meta<Args> = {
  title: 'Shared/Site/GameCard',
  args: { game: 'Catch Zone' },
  argTypes: {
    game: oneOf(
      arcade.games.map(({ texts }) => texts.en.name),
      'Which game.',
    ),
  },
  decorators: [inBox(24)],
  render(args) {
    const game = arcade.games.find(({ texts }) => texts.en.name === args.game);
    return <Suspense>{game && <GameCard game={game} />}</Suspense>;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const CatchZone: Story = {};
export const MileageRun: Story = { args: { game: 'Mileage Run' } };
export const Catchmind: Story = { args: { game: 'Catchmind' } };

export const Languages = languageGrid(meta, { CatchZone, MileageRun, Catchmind }, { width: 22 });
