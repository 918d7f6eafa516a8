import type { Meta, StoryObj } from '@storybook/react-vite';
import { HomePage } from './HomePage';
import { inArcade } from './stories/inArcade';

/**
 * The front door: a card for each game, the way into hands-free play, and links to scores, camera and
 * settings.
 */
const meta: Meta = {
  title: 'Shared/Site/HomePage',
  parameters: { layout: 'fullscreen' },
  decorators: [inArcade],
  render: () => <HomePage />,
};
export default meta;

type Story = StoryObj;

export const FirstVisit: Story = {};
