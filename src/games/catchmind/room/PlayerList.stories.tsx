import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { samplePlayers } from '../stories/samples';
import { PlayerList } from './PlayerList';

export default { title: 'Catchmind/PlayerList', decorators: [inBox(22)] } satisfies Meta;

const story = inRoom(({ room, view }) => <PlayerList room={room} view={view} />);

export const Host: StoryObj = story();
export const Guest: StoryObj = story({ hostId: 'p1' });
export const Forty: StoryObj = story({ players: samplePlayers(40) });
