import type { Meta, StoryObj } from '@storybook/react-vite';
import { replayable } from '../stories/frames';
import { LISTED } from '../stories/samples';
import { withServer } from '../stories/withServer';
import { InvitationPage } from './InvitationPage';

export default {
  title: 'Catchmind/Pages/InvitationPage',
  component: InvitationPage,
  parameters: { layout: 'fullscreen' },
  decorators: [replayable],
  beforeEach: withServer,
} satisfies Meta<typeof InvitationPage>;

export const ToARunningGame: StoryObj<typeof InvitationPage> = { args: { code: LISTED[0]?.code } };
