import type { Meta, StoryObj } from '@storybook/react-vite';
import { Lives } from './Lives';

const meta = {
  title: 'Catch Zone/Lives',
  component: Lives,
  args: { kind: 'hearts', left: 2, most: 3 },
  argTypes: { kind: { control: 'inline-radio', options: ['misses', 'hearts', 'seconds'] } },
} satisfies Meta<typeof Lives>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Hearts: Story = {};
export const Misses: Story = { args: { kind: 'misses', left: 1, most: 2 } };
export const Seconds: Story = { args: { kind: 'seconds', left: 42, most: 60 } };
