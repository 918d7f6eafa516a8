import type { Meta, StoryObj } from '@storybook/react-vite';
import { Play } from 'lucide-react';
import { Button } from './Button';

const meta = {
  title: 'Design/Button',
  component: Button,
  args: { children: 'Play', icon: Play, variant: 'plain', size: 'medium', disabled: false },
  argTypes: {
    icon: { control: false },
    variant: { control: 'inline-radio', options: ['primary', 'plain', 'danger', 'quiet'] },
    size: { control: 'inline-radio', options: ['small', 'medium', 'large'] },
  },
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const Primary: Story = { args: { variant: 'primary', size: 'large' } };
export const Danger: Story = { args: { variant: 'danger' } };
export const Quiet: Story = { args: { variant: 'quiet', size: 'small' } };
export const Disabled: Story = { args: { disabled: true } };
export const IconOnly: Story = { args: { children: undefined, 'aria-label': 'Play' } };
