import type { Meta, StoryObj } from '@storybook/react-vite';
import { SavedDataPanel } from './SavedDataPanel';

/** Exports all that the player has saved to a file, imports it elsewhere, or clears it after asking. */
export default { title: 'Shared/Site/SavedDataPanel', component: SavedDataPanel } satisfies Meta;

export const Idle: StoryObj = {};
export const Confirming: StoryObj = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button', { name: /Clear|지우기/ })),
};
export const WrongFile: StoryObj = {
  play: ({ canvas, userEvent }) =>
    userEvent.upload(canvas.getByLabelText(/to import|가져올/), new File(['name,score'], 'class.csv')),
};
