import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { inRoom } from '../stories/inRoom';
import { Gallery } from './Gallery';

export default { title: 'Catchmind/Gallery', decorators: [inBox(28)] } satisfies Meta;

const story = inRoom(
  ({ room, view }) => view.results && <Gallery room={room} view={view} results={view.results} />,
);

export const Host = story({ scene: 'ended' });
export const Guest = story({ scene: 'ended', viewer: 'guest' });
