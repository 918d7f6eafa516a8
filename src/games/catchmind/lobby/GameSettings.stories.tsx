import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { GameSettings } from './GameSettings';

export default { title: 'Catchmind/GameSettings', decorators: [inBox(22)] } satisfies Meta;

const story = inRoom(({ room, view }) => <GameSettings room={room} view={view} />);

export const Host: StoryObj = story();
export const Guest: StoryObj = story({ hostId: 'p1' });
