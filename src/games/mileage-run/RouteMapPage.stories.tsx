import type { Meta, StoryObj } from '@storybook/react-vite';
import RouteMapPage from './RouteMapPage';

/** The game's home: the route, the next flight, the passport and the wardrobe. */
const meta: Meta = {
  title: 'Mileage Run/Route map/RouteMapPage',
  parameters: { layout: 'fullscreen' },
  render: () => <RouteMapPage />,
};
export default meta;

type Story = StoryObj;

export const FirstVisit: Story = {};
