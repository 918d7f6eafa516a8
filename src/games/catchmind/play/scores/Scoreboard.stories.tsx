import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { Scoreboard } from './Scoreboard';

/** A player's scoreboard, best first. In a long one their own row sticks to the edge. */
export default {
  title: 'Catchmind/Play/Scoreboard',
  parameters: { controls: { include: ['scene', 'viewer', 'players'] } },
  decorators: [inBox(29)],
} satisfies Meta;

const story = inRoom(({ view }) => <Scoreboard view={view} />);

export const Five = story({ scene: 'drawing', viewer: 'guest' });
export const Forty = story({ scene: 'drawing', viewer: 'guest', players: 40 });
