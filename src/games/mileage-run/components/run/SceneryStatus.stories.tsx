import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { SceneryStatus } from './SceneryStatus';

interface Args {
  failed: boolean;
}

/** The wait for a map's pictures, and what to do if they do not come. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/SceneryStatus',
  args: { failed: false },
  argTypes: {
    failed: described('The download failed.'),
  },
  decorators: [inBox(26, 6)],
  render: ({ failed }) => <SceneryStatus scenery={{ artwork: null, failed, retry: fn() }} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Loading: Story = {};
export const Failed: Story = { args: { failed: true } };
