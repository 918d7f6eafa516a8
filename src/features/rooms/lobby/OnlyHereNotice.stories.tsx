import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../stories/frames';
import { OnlyHereNotice } from './OnlyHereNotice';

export default {
  title: 'Rooms/Lobby/OnlyHereNotice',
  component: OnlyHereNotice,
  decorators: [inBox(22)],
} satisfies Meta<typeof OnlyHereNotice>;

export const Shown: StoryObj = {};
