import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceSettingsFields } from './RaceSettingsFields';

export default { title: 'Race/RaceSettingsFields', decorators: [inBox(22)] } satisfies Meta;

const story = inRace(({ room, view }) => <RaceSettingsFields room={room} view={view} />);

export const Host = story();
