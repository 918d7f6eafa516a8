import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { ENTER, LISTED } from '../stories/samples';
import { EntryForm } from './EntryForm';

export default {
  title: 'Rooms/Entry/EntryForm',
  component: EntryForm,
  decorators: [inBox(28)],
} satisfies Meta<typeof EntryForm>;

type Story = StoryObj<typeof EntryForm>;

export const Empty: Story = { args: { enter: ENTER } };
export const WithOpenRooms: Story = { args: { enter: ENTER, listed: LISTED } };
export const Invited: Story = { args: { enter: ENTER, invitedTo: 'K7M3XP' } };
export const Refused: Story = { args: { enter: { ...ENTER, failure: 'room-full' } } };
