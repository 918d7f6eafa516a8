import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described, range } from '../../../../ui/stories/controls';
import { inOrchard } from '../../stories/frames';
import { sampleMembers, sampleRounds } from '../../stories/party';
import { PartyResults } from './PartyResults';

interface Args {
  players: number;
  played: number;
  coop: boolean;
  roundSeconds: number;
}

/**
 * After each round of a party, the standings. After the last, the podium, or in Co-op whether the goal was
 * reached.
 */
export default {
  title: 'Catch Zone/Party/PartyResults',
  parameters: { layout: 'fullscreen' },
  decorators: [inOrchard],
  args: { players: 4, played: 1, coop: false, roundSeconds: 60 },
  argTypes: {
    players: range(2, 4, 'How many play.'),
    played: range(1, 3, 'The rounds played, out of three.'),
    coop: described('They play as one team, for one goal.'),
    roundSeconds: described("The length of a round, which sets the team's goal."),
  },
  render: ({ players, played, ...rules }) => (
    <PartyResults
      members={sampleMembers(players)}
      rounds={sampleRounds(players, played)}
      {...rules}
      onNext={fn()}
      onMenu={fn()}
    />
  ),
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Standings: Story = { args: { played: 2 } };
export const Podium: Story = { args: { played: 3 } };
export const TeamGoalAhead: Story = { args: { coop: true } };
export const TeamGoalReached: Story = { args: { coop: true, played: 3 } };
export const TeamGoalMissed: Story = { args: { coop: true, played: 3, roundSeconds: 120 } };
