import type { Meta, StoryObj } from '@storybook/react-vite';
import { SavedDataPanel } from './SavedDataPanel';

export default { title: 'Scores/SavedDataPanel', component: SavedDataPanel } satisfies Meta;

export const Idle: StoryObj = {};
export const Confirming: StoryObj = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button', { name: /Clear|지우기/ })),
};
export const WrongFile: StoryObj = {
  play: ({ canvas, userEvent }) =>
    userEvent.upload(canvas.getByLabelText(/to import|가져올/), new File(['name,score'], 'class.csv')),
};
