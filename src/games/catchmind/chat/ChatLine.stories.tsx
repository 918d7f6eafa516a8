import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { CHAT_LOG } from '../stories/samples';
import { ChatLine } from './ChatLine';

export default {
  title: 'Catchmind/ChatLine',
  component: ChatLine,
  decorators: [inBox(26)],
  args: { mine: false },
} satisfies Meta<typeof ChatLine>;

type Story = StoryObj<typeof ChatLine>;

export const System: Story = { args: { entry: CHAT_LOG[0] } };
export const Wrong: Story = { args: { entry: CHAT_LOG[1] } };
export const Chat: Story = { args: { entry: CHAT_LOG[2] } };
export const MyCloseGuess: Story = { args: { entry: CHAT_LOG[4], mine: true } };
export const Masked: Story = { args: { entry: CHAT_LOG[5] } };
export const Correct: Story = { args: { entry: CHAT_LOG[6] } };
