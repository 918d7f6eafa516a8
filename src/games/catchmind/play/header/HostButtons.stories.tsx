import type { Meta } from '@storybook/react-vite';
import { Actions } from '../../../../ui/Panel';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { inRoom } from '../../stories/inRoom';
import { HostButtons } from './HostButtons';

/** The host's hold on a running game: pause, skip the round, and turn the chat off. */
const meta = {
  title: 'Catchmind/Play/HostButtons',
  parameters: { controls: { include: ['scene'] } },
  decorators: [inBox(36)],
} satisfies Meta;
export default meta;

const story = inRoom(({ room, view }) => (
  <Actions>
    <HostButtons room={room} view={view} labelled onSkip={() => undefined} />
  </Actions>
));

export const Drawing = story({ scene: 'drawing' });

export const Languages = languageGrid(meta, { Drawing }, { width: 28 });
