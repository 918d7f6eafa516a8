import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf } from '../../../ui/stories/controls';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid, storiesFor } from '../../../ui/stories/grid';
import type { RoomProblem } from '../room';
import { PROBLEMS } from '../stories/samples';
import { RoomProblemNotice } from './RoomProblemNotice';

interface Args {
  problem: RoomProblem;
}

/** Says within a form why a room cannot be entered, and the next step. */
const meta: Meta<Args> = {
  title: 'Shared/Rooms/Problems/RoomProblemNotice',
  args: { problem: 'room-locked' },
  argTypes: {
    problem: oneOf(PROBLEMS, 'What has happened.'),
  },
  decorators: [inBox(28)],
  render: (args) => <RoomProblemNotice {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Locked: Story = {};

export const EveryProblem = languageGrid(meta, storiesFor('problem', PROBLEMS), { width: 28 });
