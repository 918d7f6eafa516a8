import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../ui/stories/frames';
import { languageGrid } from '../../ui/stories/grid';
import { BreakNotice } from './BreakNotice';

/**
 * Suggests resting the neck after long play by head. It waits for a menu between runs, and blocks nothing.
 */
const meta: Meta = {
  title: 'Shared/Game frame/BreakNotice',
  decorators: [inBox(28)],
  render: () => <BreakNotice />,
};
export default meta;

type Story = StoryObj;

export const Suggested: Story = {};

export const Languages = languageGrid(meta, { Suggested }, { width: 26 });
