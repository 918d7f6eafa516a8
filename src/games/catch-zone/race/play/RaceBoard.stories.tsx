import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceBoard } from './RaceBoard';

export default {
  title: 'Race/RaceBoard',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room, view }) => <RaceBoard room={room} view={view} />);

export const Forty = story({ scene: 'racing', viewer: 'projector', players: 40 });
export const Teams = story({ scene: 'racing', viewer: 'projector', players: 40, teams: 4 });
