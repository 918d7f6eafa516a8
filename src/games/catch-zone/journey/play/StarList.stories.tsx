import type { Meta, StoryObj } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { STARS } from '../progress';
import { StarList } from './StarList';

interface Args {
  stars: number;
  goal: number;
  boss: boolean;
  justWon: boolean;
}

const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/StarList',
  args: { stars: 1, goal: 14_000, boss: false, justWon: false },
  argTypes: { stars: { control: { type: 'range', min: 0, max: 3 } } },
  render: ({ stars, justWon, ...props }) => (
    <Replay>
      <div style={{ maxWidth: '24rem', margin: '1rem' }}>
        <StarList
          {...props}
          stars={STARS.slice(0, stars)}
          won={justWon ? STARS.slice(0, stars) : undefined}
        />
      </div>
    </Replay>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const BeforeARun: Story = {};
export const AfterARun: Story = { args: { stars: 3, justWon: true } };
