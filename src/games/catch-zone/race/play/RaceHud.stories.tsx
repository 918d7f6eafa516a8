import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { inRace } from '../stories/inRace';
import { RaceHud } from './RaceHud';

/** This round's score and time, and the player's place with who is just ahead. */
const meta = {
  title: 'Catch Zone/Race/Play/RaceHud',
  parameters: { controls: { include: ['players', 'teams', 'clockRuns'] } },
  decorators: [inBox(22)],
} satisfies Meta;
export default meta;

const story = inRace(({ room, view }) => <RaceHud room={room} view={view} />);

export const Racing = story({ scene: 'racing' });

export const Languages = languageGrid(meta, { Racing }, { width: 22 });
