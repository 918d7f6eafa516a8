import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { Actions } from '../../../../ui/Panel';
import { inRoom } from '../../stories/inRoom';
import { HostButtons } from './HostButtons';

export default { title: 'Catchmind/HostButtons', decorators: [inBox(36)] } satisfies Meta;

const story = inRoom(({ room, view }) => (
  <Actions>
    <HostButtons room={room} view={view} labelled onSkip={() => undefined} />
  </Actions>
));

export const Drawing = story({ scene: 'drawing' });
