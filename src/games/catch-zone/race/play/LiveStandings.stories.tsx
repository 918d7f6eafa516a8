import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { LiveStandings } from './LiveStandings';

export default { title: 'Race/LiveStandings', decorators: [inBox(60, 34)] } satisfies Meta;

const story = inRace(({ view }) => <LiveStandings view={view} />);

export const Teams = story({ scene: 'racing', players: 28, teams: 3 });
