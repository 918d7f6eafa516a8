import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { inRoom } from '../stories/inRoom';
import { GuessProgress } from './GuessProgress';

/** Takes the tools' place for those who do not draw, and says how many have the word. */
export default {
  title: 'Catchmind/Play/GuessProgress',
  parameters: { controls: { include: ['players'] } },
  decorators: [inBox(50)],
} satisfies Meta;

const story = inRoom(({ view }) => <GuessProgress view={view} />);

export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
