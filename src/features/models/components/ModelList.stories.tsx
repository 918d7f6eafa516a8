import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inPanel, sampleCard } from '../storyData';
import { DeleteDialog, RenameDialog } from './ModelDialogs';
import { ModelList } from './ModelList';

const cards = [
  sampleCard('Class 3B', ['왼쪽', '정면', '오른쪽', '위', '아래']),
  sampleCard('Raised hands', ['left hand', 'rest', 'right hand']),
];

const meta = {
  title: 'Models/List',
  component: ModelList,
  decorators: [inPanel],
  args: {
    library: { cards, unreadable: [] },
    steeringId: 'Class 3B',
    unsaved: null,
    onUse: fn(),
    onOpen: fn(),
    onDownload: fn(),
    onRename: fn(),
    onDelete: fn(),
  },
} satisfies Meta<typeof ModelList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OwnModelSteering: Story = {};
export const OnlyBuiltIn: Story = { args: { library: { cards: [], unreadable: [] }, steeringId: null } };
export const NotSaved: Story = { args: { unsaved: sampleCard('Shoulders', ['left', 'right']) } };
export const Unreadable: Story = {
  args: {
    steeringId: null,
    library: {
      cards: [],
      unreadable: [
        { id: 'a', problem: 'newer' },
        { id: 'b', problem: 'damaged' },
      ],
    },
  },
};
export const Renaming: Story = {
  render: () => <RenameDialog name="Class 3B" onConfirm={fn()} onClose={fn()} />,
};
export const Deleting: Story = {
  render: () => <DeleteDialog name="Class 3B" onConfirm={fn()} onClose={fn()} />,
};
