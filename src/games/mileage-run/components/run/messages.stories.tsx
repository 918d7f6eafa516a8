import type { Meta, StoryObj } from '@storybook/react-vite';
import { Replay } from '../../../../ui/Replay';
import { ITEM_KINDS } from '../../rules/course';
import { BorderToast } from './BorderToast';
import { ItemToast } from './ItemToast';
import { LessonBanner } from './LessonBanner';
import { SceneryStatus } from './SceneryStatus';

const meta = {
  title: 'Mileage Run/Messages',
  component: LessonBanner,
  parameters: { layout: 'centered' },
  decorators: [
    (Story) => (
      <Replay>
        <Story />
      </Replay>
    ),
  ],
  args: {
    lesson: 'jump',
    number: 1,
    total: 10,
    repeats: 0,
    waitingFor: 'jump',
    controls: { jump: 'keys', slide: 'keys' },
  },
} satisfies Meta<typeof LessonBanner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const LessonWaiting: Story = {};
export const LessonRepeatedByHead: Story = {
  args: {
    lesson: 'slide',
    number: 3,
    repeats: 1,
    waitingFor: 'slide',
    controls: { jump: 'up', slide: 'down' },
  },
};
export const LessonByMouth: Story = { args: { controls: { jump: 'mouth', slide: 'left' } } };
export const Border: StoryObj<typeof BorderToast> = {
  args: { country: 'China', reward: 300, faster: true },
  render: (args) => <BorderToast {...args} />,
};
export const ItemLesson: Story = { args: { lesson: 'sneakers', number: 9, waitingFor: null } };
export const ItemToasts: Story = {
  render: () => (
    <div style={{ display: 'grid', gap: '1rem' }}>
      {ITEM_KINDS.map((item) => (
        <ItemToast key={item} item={item} />
      ))}
    </div>
  ),
};
export const SceneryLoading: Story = {
  parameters: { layout: 'padded' },
  render: () => <SceneryStatus scenery={{ artwork: null, failed: false, retry() {} }} />,
};
export const SceneryFailed: Story = {
  parameters: { layout: 'padded' },
  render: () => <SceneryStatus scenery={{ artwork: null, failed: true, retry() {} }} />,
};
