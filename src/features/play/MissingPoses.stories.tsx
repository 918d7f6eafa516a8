import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../ui/stories/controls';
import { inBox } from '../../ui/stories/frames';
import { languageGrid } from '../../ui/stories/grid';
import { StagedCamera } from '../camera/StagedCamera';
import { MissingPoses } from './MissingPoses';

interface Args {
  modelName: string;
}

/** Warns before a run that the player's own model cannot tell a pose that this game steers by. */
const meta: Meta<Args> = {
  title: 'Shared/Game frame/MissingPoses',
  args: { modelName: 'Class 3B' },
  argTypes: {
    modelName: described('The name of the model.'),
  },
  decorators: [inBox(28)],
  render: ({ modelName }) => (
    <StagedCamera state={{ poses: ['left', 'center', 'right'], modelName }}>
      <MissingPoses needed={['up', 'down']} />
    </StagedCamera>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const NoUpOrDown: Story = {};

export const Languages = languageGrid(meta, { NoUpOrDown }, { width: 26 });
