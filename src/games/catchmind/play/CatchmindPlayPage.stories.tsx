import type { Meta, StoryObj } from '@storybook/react-vite';
import { inRoom, replayable } from '../stories/frames';
import { PHASES, samplePlayers } from '../stories/samples';
import { CatchmindPlayPage } from './CatchmindPlayPage';

export default {
  title: 'Catchmind/Pages/CatchmindPlayPage',
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta;

const story = inRoom((props) => <CatchmindPlayPage {...props} onLeave={() => undefined} />);

export const Choosing: StoryObj = story({ phase: PHASES.choosing });
export const Waiting: StoryObj = story({ phase: PHASES.waiting });
export const Drawing: StoryObj = story({ phase: PHASES.drawing });
export const Guessing: StoryObj = story({ phase: PHASES.guessing });
export const LastSeconds: StoryObj = story({ phase: PHASES.lastSeconds });
export const Reveal: StoryObj = story({ phase: PHASES.reveal });
export const Ended: StoryObj = story({ phase: PHASES.ended });
export const Forty: StoryObj = story({ phase: PHASES.guessing, players: samplePlayers(40) });
