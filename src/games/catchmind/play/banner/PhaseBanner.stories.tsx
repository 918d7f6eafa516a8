import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { inRoom } from '../../stories/inRoom';
import { PhaseBanner } from './PhaseBanner';

export default { title: 'Catchmind/PhaseBanner', decorators: [inBox(50)] } satisfies Meta;

const story = inRoom(({ view }) => <PhaseBanner view={view} />);

export const Choosing = story({ scene: 'choosing' });
export const Drawing = story({ scene: 'drawing' });
export const Guessing = story({ scene: 'drawing', viewer: 'guest' });
export const Reveal = story({ scene: 'reveal' });
