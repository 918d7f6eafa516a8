import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceResultsDialog } from './RaceResultsDialog';

export default { title: 'Race/RaceResultsDialog', decorators: [replayable] } satisfies Meta;

const story = inRace(
  ({ room, view }) =>
    view.results && (
      <RaceResultsDialog room={room} view={view} results={view.results} onClose={() => undefined} />
    ),
);

export const Player = story({ scene: 'ended' });
export const TeamsOnAProjector = story({ scene: 'ended', viewer: 'projector', players: 40, teams: 3 });
