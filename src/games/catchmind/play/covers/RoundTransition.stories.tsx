import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, range } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { RoundTransition } from './RoundTransition';

interface Args {
  word: string;
  nextDrawerName: string;
  secondsLeft: number;
}

/** Covers the canvas between rounds, with the answer and who draws next. */
const meta: Meta<Args> = {
  title: 'Catchmind/Play/RoundTransition',
  args: { word: '호랑이', nextDrawerName: '김철수', secondsLeft: 3 },
  argTypes: {
    word: described('The answer. Empty if the round ended before one was picked.'),
    nextDrawerName: described('Who draws next. Empty after the last round.'),
    secondsLeft: range(1, 3, 'The time until the next round.'),
  },
  decorators: [overCanvas, inBox(50, 34)],
  render: ({ word, nextDrawerName, secondsLeft }) => (
    <RoundTransition
      word={word ? { text: word, meaning: null } : null}
      nextDrawerName={nextDrawerName || null}
      secondsLeft={secondsLeft}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const NextDrawer: Story = {};
export const LastRound: Story = { args: { nextDrawerName: '' } };
export const DrawerLeft: Story = { args: { word: '' } };
