import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { LISTED } from '../stories/samples';
import { ListedRooms } from './ListedRooms';

export default {
  title: 'Rooms/Entry/ListedRooms',
  component: ListedRooms,
  decorators: [inBox(28)],
} satisfies Meta<typeof ListedRooms>;

type Story = StoryObj<typeof ListedRooms>;

export const OpenAndFull: Story = { args: { rooms: LISTED, onJoin: () => undefined } };
