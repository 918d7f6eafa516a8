import type { Meta, StoryObj } from '@storybook/react-vite';
import { ANIMALS } from '../../party/members';
import { MemberTag } from './MemberTag';

const meta = {
  title: 'Catch Zone/Party/MemberTag',
  component: MemberTag,
  decorators: [(Story) => <div style={{ maxWidth: '22rem', margin: '2rem' }}>{Story()}</div>],
  args: { animal: 'fox', score: 2450, leading: false, faceLost: false },
  argTypes: { animal: { control: 'select', options: ANIMALS } },
} satisfies Meta<typeof MemberTag>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Leading: Story = { args: { leading: true } };
export const OnKeys: Story = { args: { animal: 'whale', keys: 'J K L' } };
export const FaceLost: Story = { args: { animal: 'frog', faceLost: true } };
