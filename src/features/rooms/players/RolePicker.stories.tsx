import type { Meta } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { SAMPLE_ROLES } from '../stories/sampleGame';
import { RolePicker } from './RolePicker';

export default { title: 'Rooms/Players/RolePicker', decorators: [inBox(22)] } satisfies Meta;

const story = inSampleRoom(({ room, view }) => (
  <RolePicker room={room} view={view} labels={SAMPLE_ROLES} betweenGames />
));

export const Host = story();
