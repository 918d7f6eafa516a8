import type { Meta, StoryObj } from '@storybook/react-vite';
import { FittedName } from './FittedName';

export default {
  title: 'Rooms/Players/FittedName',
  component: FittedName,
  render: (args) => (
    <div style={{ display: 'flex', width: '12rem', height: '3rem', fontSize: '2rem', border: '1px dashed' }}>
      <FittedName {...args} />
    </div>
  ),
} satisfies Meta<typeof FittedName>;

type Story = StoryObj<typeof FittedName>;

export const Short: Story = { args: { name: 'Ann' } };
export const Longest: Story = { args: { name: '이름이열여섯글자나되는학생입니다' } };
