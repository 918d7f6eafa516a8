import type { Meta, StoryObj } from '@storybook/react-vite';
import { described, keysOf, oneOf } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { CHAT_LINES } from '../stories/samples';
import { ChatLine } from './ChatLine';

interface Args {
  kind: keyof typeof CHAT_LINES;
  mine: boolean;
  nameless: boolean;
}

/**
 * One guess, message or note in the chat. A near miss is shown only to whoever made it, so that it gives
 * nothing away.
 */
const meta: Meta<Args> = {
  title: 'Catchmind/Chat/ChatLine',
  args: { kind: 'wrong', mine: false, nameless: false },
  argTypes: {
    kind: oneOf(keysOf(CHAT_LINES), 'What kind of line.'),
    mine: described('The viewer wrote it.'),
    nameless: described('It leaves the name off, as a projector does.'),
  },
  decorators: [inBox(26)],
  render: ({ kind, ...props }) => <ChatLine {...props} entry={CHAT_LINES[kind]} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Wrong: Story = {};
export const Correct: Story = { args: { kind: 'correct' } };
export const MyNearMiss: Story = { args: { kind: 'near miss', mine: true } };
export const AnotherNearMiss: Story = { args: { kind: 'hidden near miss' } };
export const Message: Story = { args: { kind: 'message' } };
export const NewRound: Story = { args: { kind: 'new round' } };
export const Hint: Story = { args: { kind: 'hint' } };

export const States = languageGrid(
  meta,
  { Wrong, Correct, MyNearMiss, AnotherNearMiss, Message, NewRound, Hint },
  { width: 26 },
);
