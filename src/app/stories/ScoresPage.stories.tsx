import type { Meta, StoryObj } from '@storybook/react-vite';
import ScoresPage from '../../features/scores/ScoresPage';
import { inArcade } from './inArcade';

/** The best runs of every game in this browser, one section a game. */
const meta: Meta = {
  title: 'Shared/Site/ScoresPage',
  parameters: { layout: 'fullscreen' },
  decorators: [inArcade],
  render: () => <ScoresPage />,
};
export default meta;

type Story = StoryObj;

export const NewPlayer: Story = {};
