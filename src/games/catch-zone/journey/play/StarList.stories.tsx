import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, range } from '../../../../ui/stories/controls';
import { onPanel } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { STARS } from '../progress';
import { StarList } from './StarList';

interface Args {
  stars: number;
  goal: number;
  boss: boolean;
  justWon: boolean;
}

/** A stage's three stars, each with what it asks for. After a run they are large, and arrive one by one. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/StarList',
  args: { stars: 1, goal: 14_000, boss: false, justWon: false },
  argTypes: {
    stars: range(0, 3, 'The stars earned.'),
    goal: described('The points that earn the second star.'),
    boss: described('The stage is a boss fight.'),
    justWon: described('The run has just ended.'),
  },
  decorators: [onPanel(26)],
  render: ({ stars, justWon, ...props }) => (
    <StarList {...props} stars={STARS.slice(0, stars)} won={justWon ? STARS.slice(0, stars) : undefined} />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const BeforeARun: Story = {};
export const AfterARun: Story = { args: { stars: 3, justWon: true } };

export const States = languageGrid(meta, { BeforeARun, AfterARun }, { width: 26 });
