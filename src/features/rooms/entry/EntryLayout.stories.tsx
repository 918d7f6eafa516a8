import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { SAMPLE_GAME } from '../stories/sampleGame';
import { ENTER } from '../stories/samples';
import { EntryForm } from './EntryForm';
import { EntryLayout } from './EntryLayout';

export default {
  title: 'Rooms/Entry/EntryLayout',
  component: EntryLayout,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof EntryLayout>;

type Story = StoryObj<typeof EntryLayout>;

export const WithForm: Story = { args: { game: SAMPLE_GAME, children: <EntryForm enter={ENTER} /> } };
