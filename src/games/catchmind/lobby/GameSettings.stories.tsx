import type { Meta } from '@storybook/react-vite';
import forms from '../../../features/rooms/forms.module.css';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { inRoom } from '../stories/inRoom';
import { GameSettings } from './GameSettings';

/** Rounds, time, words and hints for a whole game. Everyone sees them, and the host changes them. */
const meta = {
  title: 'Catchmind/Lobby/GameSettings',
  parameters: { controls: { include: ['players'] } },
  decorators: [inBox(22)],
} satisfies Meta;
export default meta;

const story = inRoom(({ room, view }) => (
  <div className={forms.fields}>
    <GameSettings room={room} view={view} />
  </div>
));

export const Host = story();

export const Languages = languageGrid(meta, { Host }, { width: 22 });
