import type { Meta } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { inSampleRoom } from '../stories/inSampleRoom';
import { LastRoom } from './LastRoom';

export default { title: 'Rooms/Entry/LastRoom', decorators: [inBox(30)] } satisfies Meta;

const story = inSampleRoom(() => <LastRoom />);

export const StillOpen = story();
