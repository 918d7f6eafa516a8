import type { Meta, StoryObj } from '@storybook/react-vite';
import { useStorageProblem, type StorageProblem } from '../platform/storage/storageProblem';
import { oneOf } from '../ui/stories/controls';
import { StorageNotice } from './StorageNotice';

interface Args {
  problem: StorageProblem;
}

/** Says, once a visit, that progress cannot be saved or read, and what to do. Play goes on regardless. */
const meta: Meta<Args> = {
  title: 'Shared/Site/StorageNotice',
  parameters: { layout: 'fullscreen' },
  args: { problem: 'full' },
  argTypes: {
    problem: oneOf(['full', 'blocked', 'damaged', 'newer'], 'What is wrong with the saved data.'),
  },
  beforeEach: ({ args: { problem } }) => useStorageProblem.setState({ problem }),
  render: () => <StorageNotice />,
};
export default meta;

type Story = StoryObj<Args>;

export const Full: Story = {};
export const Blocked: Story = { args: { problem: 'blocked' } };
export const Damaged: Story = { args: { problem: 'damaged' } };
