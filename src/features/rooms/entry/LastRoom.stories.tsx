import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { LastRoom } from './LastRoom';

/** The way back to the room that this browser was last in, on the home page, while that room is open. */
export default {
  title: 'Shared/Rooms/Entry/LastRoom',
  parameters: { controls: { include: [] } },
  decorators: [inBox(30)],
} satisfies Meta;

const story = inSampleRoom(() => <LastRoom />);

export const StillOpen = story();
