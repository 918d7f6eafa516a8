import type { Meta, StoryObj } from '@storybook/react-vite';
import { EntryForm } from './EntryForm';
import { replayable } from '../stories/frames';
import { LISTED } from '../stories/samples';
import { EntryLayout } from './EntryLayout';

export default {
  title: 'Catchmind/Pages/EntryLayout',
  component: EntryLayout,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
} satisfies Meta<typeof EntryLayout>;

type Story = StoryObj<typeof EntryLayout>;

export const WithForm: Story = {
  args: {
    children: (
      <EntryForm
        enter={{ busy: false, failure: null, create: () => undefined, join: () => undefined }}
        listed={LISTED}
      />
    ),
  },
};
