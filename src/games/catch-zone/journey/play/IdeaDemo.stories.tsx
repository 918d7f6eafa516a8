import type { Meta, StoryObj } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { WORLD_IDS } from '../../worlds/worldIds';
import { IdeaDemo } from './IdeaDemo';

const meta = {
  title: 'Catch Zone/Journey stage/IdeaDemo',
  component: IdeaDemo,
  decorators: [
    (Story) => (
      <Replay>
        <div style={{ display: 'grid', maxWidth: '24rem', height: '12rem', margin: '1rem' }}>
          <Story />
        </div>
      </Replay>
    ),
  ],
  args: { world: 'orchard' },
  argTypes: { world: { control: 'inline-radio', options: WORLD_IDS } },
} satisfies Meta<typeof IdeaDemo>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Choices: Story = {};
export const Wind: Story = { args: { world: 'coast' } };
export const Orders: Story = { args: { world: 'market' } };
export const Ice: Story = { args: { world: 'peak' } };
export const Speeds: Story = { args: { world: 'orbit' } };
