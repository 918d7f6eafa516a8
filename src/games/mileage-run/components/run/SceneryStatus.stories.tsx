import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../../ui/stories/controls';
import { SceneryStatus } from './SceneryStatus';

interface Args {
  failed: boolean;
}

/** The wait for a map's pictures, and what to do if they do not come. */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/SceneryStatus',
  parameters: { layout: 'fullscreen' },
  args: { failed: false },
  argTypes: {
    failed: described('The download failed.'),
  },
  render: ({ failed }) => <SceneryStatus scenery={{ artwork: null, failed, retry: fn() }} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Loading: Story = {};
export const Failed: Story = { args: { failed: true } };
