import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { RolePicker } from './RolePicker';

/** The viewer's part in the game, such as playing or watching. Someone who has no choice sees nothing. */
export default {
  title: 'Shared/Rooms/Players/RolePicker',
  parameters: { controls: { include: ['viewer'] } },
  decorators: [inBox(22)],
} satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <RolePicker room={room} view={view} labels={SAMPLE_ROLES} betweenGames />
));

export const Host = story();
