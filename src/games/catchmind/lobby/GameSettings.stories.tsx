import type { Meta } from '@storybook/react-vite';
import forms from '../../../features/rooms/forms.module.css';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { GameSettings } from './GameSettings';

export default { title: 'Catchmind/GameSettings', decorators: [inBox(22)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <div className={forms.fields}>
    <GameSettings room={room} view={view} />
  </div>
));

export const Host = story();
