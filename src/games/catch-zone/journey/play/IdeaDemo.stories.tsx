import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { stateGrid } from '../../../../ui/stories/grid';
import { WORLD_IDS, type WorldId } from '../../worlds/worldIds';
import { IdeaDemo } from './IdeaDemo';

interface Args {
  world: WorldId;
}

/** A world's new idea, acted out in a small picture with no words, before its stages. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/IdeaDemo',
  args: { world: 'orchard' },
  argTypes: {
    world: oneOf(WORLD_IDS, 'Whose idea.'),
  },
  decorators: [inBox(24, 12)],
  render: (args) => <IdeaDemo {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Choices: Story = {};
export const Wind: Story = { args: { world: 'coast' } };
export const Orders: Story = { args: { world: 'market' } };
export const Ice: Story = { args: { world: 'peak' } };
export const Speeds: Story = { args: { world: 'orbit' } };

export const EveryIdea = stateGrid(meta, { Choices, Wind, Orders, Ice, Speeds }, { width: 18 });
