import type { Meta } from '@storybook/react-vite';
import { inBox } from '../../../../ui/stories/frames';
import { inRace } from '../stories/inRace';
import { RoomMenu } from './RoomMenu';

/** The buttons of a running race. The host can also skip a round or end the race. */
export default {
  title: 'Catch Zone/Race/Play/RoomMenu',
  parameters: { controls: { include: ['viewer'] } },
  decorators: [inBox(36)],
} satisfies Meta;

const story = inRace(({ room, view }) => <RoomMenu room={room} view={view} roomy />);

export const Host = story({ scene: 'racing' });
