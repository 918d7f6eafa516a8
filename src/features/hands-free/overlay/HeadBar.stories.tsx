import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { described } from '../../../ui/stories/controls';
import { languageGrid } from '../../../ui/stories/grid';
import { StagedCamera } from '../../camera/StagedCamera';
import { HeadBar } from './HeadBar';

interface Args {
  scrolls: boolean;
}

/**
 * The strip at the foot of the window during hands-free play. It says how to choose and press, and holds a
 * small preview and the way into the set-up.
 */
const meta: Meta<Args> = {
  title: 'Shared/Hands-free/HeadBar',
  args: { scrolls: true },
  argTypes: {
    scrolls: described('The page is long, so there is a Scroll button.'),
  },
  render: ({ scrolls }) => (
    <StagedCamera heads={1}>
      <HeadBar onScroll={scrolls ? fn() : undefined} />
    </StagedCamera>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const OnALongPage: Story = {};
export const OnAShortPage: Story = { args: { scrolls: false } };

export const Languages = languageGrid(meta, { OnALongPage }, { width: 56 });
