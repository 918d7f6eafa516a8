import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { PhaseBanner } from './PhaseBanner';

/** The strip above the canvas that says what is happening. It is always there, so the canvas never moves. */
export default {
  title: 'Catchmind/Play/PhaseBanner',
  parameters: { controls: { include: ['scene', 'viewer', 'clockRuns'] } },
  decorators: [inBox(50)],
} satisfies Meta;

const story = inRoom(({ view }) => <PhaseBanner view={view} />);

export const Choosing = story({ scene: 'choosing' });
export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const Reveal = story({ scene: 'reveal' });
