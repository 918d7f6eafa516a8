import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceHud } from './RaceHud';

export default { title: 'Race/RaceHud', decorators: [inBox(22)] } satisfies Meta;

const story = inRace(({ room, view }) => <RaceHud room={room} view={view} />);

export const Racing = story({ scene: 'racing' });
