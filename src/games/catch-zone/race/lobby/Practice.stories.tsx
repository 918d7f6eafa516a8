import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { Practice } from './Practice';

export default { title: 'Race/Practice', decorators: [inBox(60)] } satisfies Meta;

const story = inRace(({ room, view, controls }) => <Practice room={room} view={view} controls={controls} />);

export const Waiting = story();
