import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inRoom } from '../stories/inRoom';
import { Gallery } from './Gallery';

/** A finished game's drawings, to save one by one or all at once. The host can remove one. */
export default {
  title: 'Catchmind/Results/Gallery',
  parameters: { controls: { include: ['viewer'] } },
  decorators: [inBox(28)],
} satisfies Meta;

const story = inRoom(
  ({ room, view }) => view.results && <Gallery room={room} view={view} results={view.results} />,
);

export const Host = story({ scene: 'ended' });
export const Guest = story({ scene: 'ended', viewer: 'guest' });
