import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../ui/stories/controls';
import { stateGrid } from '../../../ui/stories/grid';
import { FittedName } from './FittedName';

/** A nickname that is never cut off. It shrinks, or breaks in two, to fit its space. */
const meta = {
  title: 'Shared/Rooms/Players/FittedName',
  component: FittedName,
  render: (args) => (
    <div style={{ display: 'flex', width: '12rem', height: '3rem', fontSize: '2rem', border: '1px dashed' }}>
      <FittedName {...args} />
    </div>
  ),
  argTypes: {
    name: described('The nickname, of up to 16 letters.'),
  },
} satisfies Meta<typeof FittedName>;
export default meta;

type Story = StoryObj<typeof FittedName>;

export const Short: Story = { args: { name: 'Ann' } };
export const Longest: Story = { args: { name: '이름이열여섯글자나되는학생입니다' } };

export const States = stateGrid(meta, { Short, Longest }, { width: 13 });
