import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { LISTED } from '../stories/samples';
import { EntryForm } from './EntryForm';

export default {
  title: 'Catchmind/EntryForm',
  component: EntryForm,
  decorators: [inBox(28)],
  args: { enter: { busy: false, failure: null, create: () => undefined, join: () => undefined } },
} satisfies Meta<typeof EntryForm>;

type Story = StoryObj<typeof EntryForm>;

export const Empty: Story = {};
export const WithOpenRooms: Story = { args: { listed: LISTED } };
export const Invited: Story = { args: { invitedTo: 'K7M3XP' } };
export const Refused: Story = {
  args: { enter: { busy: false, failure: 'room-full', create: () => undefined, join: () => undefined } },
};
