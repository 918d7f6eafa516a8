import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { inRoom } from '../stories/inRoom';
import { ChatSwitch } from './ChatSwitch';

/** Lets the host turn off all talk but guessing, in the lobby or during a game. */
const meta = {
  title: 'Catchmind/Lobby/ChatSwitch',
  parameters: { controls: { include: [] } },
  decorators: [inBox(22)],
} satisfies Meta;
export default meta;

const story = inRoom(({ room, view }) => <ChatSwitch room={room} view={view} />);

export const On = story();

export const Languages = languageGrid(meta, { On }, { width: 22 });
