import type { Meta } from '@storybook/react-vite';
import { replayable } from '../../../../features/rooms/stories/frames';
import { inRace } from '../stories/inRace';
import { RaceField } from './RaceField';

export default {
  title: 'Race/RaceField',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRace(({ room, view, controls }) => <RaceField room={room} view={view} controls={controls} />);

export const Countdown = story({ scene: 'countdown' });
export const Racing = story({ scene: 'racing' });
export const BetweenRounds = story({ scene: 'scores', teams: 2 });
