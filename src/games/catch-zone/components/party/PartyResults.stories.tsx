import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inOrchard } from '../field/storyStage';
import { PartyResults } from './PartyResults';
import { sampleMembers, sampleRounds } from './storyParty';

interface Args {
  players: number;
  played: number;
  coop: boolean;
  roundSeconds: number;
}

/** After each round of a party, the standings. After the last, the podium, or in Co-op whether the goal was reached. */
export default {
  title: 'Catch Zone/Party/PartyResults',
  decorators: [inOrchard],
  args: { players: 4, played: 1, coop: false, roundSeconds: 60 },
  argTypes: {
    players: { control: { type: 'range', min: 2, max: 4 } },
    played: { control: { type: 'range', min: 1, max: 3 } },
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
