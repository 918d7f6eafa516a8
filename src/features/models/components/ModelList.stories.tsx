import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described, range } from '../../../ui/stories/controls';
import { languageGrid } from '../../../ui/stories/grid';
import type { Library } from '../library/library';
import { inPanel, sampleCard } from '../stories/samples';
import { ModelList } from './ModelList';

interface Args {
  saved: number;
  unsaved: boolean;
  unreadable: boolean;
}

const CARDS = [
  sampleCard('Class 3B', ['왼쪽', '정면', '오른쪽', '위', '아래']),
  sampleCard('Raised hands', ['left hand', 'rest', 'right hand']),
];
const UNREADABLE: Library['unreadable'] = [
  { id: 'a', problem: 'newer' },
  { id: 'b', problem: 'damaged' },
];
const ACTIONS = { onUse: fn(), onOpen: fn(), onDownload: fn(), onRename: fn(), onDelete: fn() };

/**
 * The models in this browser, under the built-in one. One of them steers, and each says which games it can
 * play.
 */
const meta: Meta<Args> = {
  title: 'Shared/Own models/ModelList',
  args: { saved: 2, unsaved: false, unreadable: false },
  argTypes: {
    saved: range(0, 2, 'How many are saved. The first steers.'),
    unsaved: described('There is one that the browser would not store.'),
    unreadable: described('There are some that cannot be read.'),
  },
  decorators: [inPanel],
  render: ({ saved, unsaved, unreadable }) => (
    <ModelList
      {...ACTIONS}
      library={{ cards: CARDS.slice(0, saved), unreadable: unreadable ? UNREADABLE : [] }}
      steeringId={saved > 0 ? 'Class 3B' : null}
      unsaved={unsaved ? sampleCard('Shoulders', ['left', 'right']) : null}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const OwnModelSteering: Story = {};
export const OnlyBuiltIn: Story = { args: { saved: 0 } };
export const NotSaved: Story = { args: { unsaved: true } };
export const Unreadable: Story = { args: { saved: 0, unreadable: true } };

export const Languages = languageGrid(meta, { OwnModelSteering }, { width: 29 });
