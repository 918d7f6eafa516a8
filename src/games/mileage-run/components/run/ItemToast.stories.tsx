import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid, storiesFor } from '../../../../ui/stories/grid';
import { ITEM_KINDS, type ItemKind } from '../../rules/course';
import { ItemToast } from './ItemToast';

interface Args {
  item: ItemKind;
}

/** Names an item as it is picked up, and says what it does. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/ItemToast',
  args: { item: 'sushi' },
  argTypes: {
    item: oneOf(ITEM_KINDS, 'Which item.'),
  },
  decorators: [inBox(26)],
  render: (args) => <ItemToast {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const PickedUp: Story = {};

export const EveryItem = languageGrid(meta, storiesFor('item', ITEM_KINDS), { width: 26 });
