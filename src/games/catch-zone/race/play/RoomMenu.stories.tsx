import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RoomMenu } from './RoomMenu';

export default { title: 'Race/RoomMenu', decorators: [inBox(36)] } satisfies Meta;

const story = inRace(({ room, view }) => <RoomMenu room={room} view={view} roomy />);

export const Host = story({ scene: 'racing' });
