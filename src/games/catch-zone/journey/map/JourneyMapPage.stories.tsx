import type { Meta, StoryObj } from '@storybook/react-vite';
import JourneyMapPage from './JourneyMapPage';

/** The Journey's home: the map, the missions, the shop and a button for the next stage. */
const meta: Meta = {
  title: 'Catch Zone/Journey map/JourneyMapPage',
  parameters: { layout: 'fullscreen' },
  render: () => <JourneyMapPage />,
};
export default meta;

type Story = StoryObj;

export const FirstVisit: Story = {};
