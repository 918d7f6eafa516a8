import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox, inRoom } from '../stories/frames';
import { PHASES } from '../stories/samples';
import { RoomNotices } from './RoomNotices';

export default { title: 'Catchmind/RoomNotices', decorators: [inBox(36)] } satisfies Meta;

const story = inRoom(({ room }) => <RoomNotices room={room} />);

export const Reconnecting: StoryObj = story({ link: { status: 'connecting', long: false } });
export const LongOutage: StoryObj = story({ link: { status: 'connecting', long: true } });
export const ClosingInGame: StoryObj = story({ closesAt: 1, phase: PHASES.guessing });
export const ClosingInLobby: StoryObj = story({ closesAt: 1 });
