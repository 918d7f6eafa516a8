import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { WORD } from '../../stories/samples';
import { RoundTransition } from './RoundTransition';

export default {
  title: 'Catchmind/RoundTransition',
  component: RoundTransition,
  decorators: [overCanvas, inBox(50, 34)],
  args: { word: WORD, secondsLeft: 3, nextDrawerName: '김철수' },
} satisfies Meta<typeof RoundTransition>;

type Story = StoryObj<typeof RoundTransition>;

export const NextDrawer: Story = {};
export const LastRound: Story = { args: { nextDrawerName: null } };
export const DrawerLeft: Story = { args: { word: null } };
