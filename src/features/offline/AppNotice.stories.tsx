import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AppNotice } from './AppNotice';

const meta = { title: 'Offline/AppNotice', component: AppNotice, args: { onUpdate: fn() } } satisfies Meta<
  typeof AppNotice
>;
export default meta;

export const Offline: StoryObj<typeof meta> = { args: { kind: 'offline' } };
export const Update: StoryObj<typeof meta> = { args: { kind: 'update' } };
