import type { Meta, StoryObj } from '@storybook/react-vite';
import { LevelBanner } from './LevelBanner';
import { asMessage } from '../field/storyStage';

const meta = {
  title: 'Catch Zone/LevelBanner',
  component: LevelBanner,
  decorators: asMessage,
  args: { level: 2 },
  argTypes: { level: { control: { type: 'number', min: 1 } } },
} satisfies Meta<typeof LevelBanner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Easy: Story = {};
export const Normal: Story = { args: { level: 3 } };
export const Hard: Story = { args: { level: 5 } };
export const VeryHard: Story = { args: { level: 8 } };
export const Hidden: Story = { args: { level: null } };
export const Stage: Story = { args: { level: { stage: '2-1', name: 'Sea Breeze' } } };
