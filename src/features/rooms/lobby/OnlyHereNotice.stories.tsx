import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../ui/stories/frames';
import { languageGrid } from '../../../ui/stories/grid';
import { OnlyHereNotice } from './OnlyHereNotice';

/** Warns the host that nobody else can use the invitation, and links to the guide that mends it. */
const meta = {
  title: 'Shared/Rooms/Lobby/OnlyHereNotice',
  component: OnlyHereNotice,
  decorators: [inBox(22)],
} satisfies Meta<typeof OnlyHereNotice>;
export default meta;

export const Shown: StoryObj = {};

export const Languages = languageGrid(meta, { Shown }, { width: 22 });
