import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { range } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { LISTED } from '../stories/samples';
import { ListedRooms } from './ListedRooms';

interface Args {
  rooms: number;
}

/** The rooms whose hosts chose to list them, each one press away. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Entry/ListedRooms',
  args: { rooms: 2 },
  argTypes: {
    rooms: range(1, 2, 'How many are listed. The second is full.'),
  },
  decorators: [inBox(28)],
  render: ({ rooms }) => <ListedRooms rooms={LISTED.slice(0, rooms)} onJoin={fn()} />,
};
export default meta;

type Story = StoryObj<Args>;

export const OpenAndFull: Story = {};

export const Languages = languageGrid(meta, { OpenAndFull }, { width: 26 });
