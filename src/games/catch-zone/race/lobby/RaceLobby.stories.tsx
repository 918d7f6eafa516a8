import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceLobby } from './RaceLobby';

export default {
  title: 'Race/RaceLobby',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room, view, controls }) => <RaceLobby room={room} view={view} controls={controls} />);

export const Host = story();
export const Guest = story({ viewer: 'guest' });
export const Projector = story({ viewer: 'projector', players: 40, teams: 4 });
