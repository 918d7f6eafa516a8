import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { relaxedSlot } from '../../../../features/play/relaxed';
import type { Choices } from '../../options';
import { ReadyMenu } from './ReadyMenu';
import { inOrchard } from '../field/storyStage';

const meta = {
  title: 'Catch Zone/ReadyMenu',
  component: ReadyMenu,
  decorators: [inOrchard],
  args: {
    chooser: {
      choices: { mode: 'classic', seed: null, relaxed: relaxedSlot.get(), challenge: null },
      problem: null,
      chooseMode: fn(),
    },
    input: { camera: false, chooseCamera: fn() },
    lessonStage: null,
    onStart: fn(),
  },
} satisfies Meta<typeof ReadyMenu>;
export default meta;

type Story = StoryObj<typeof meta>;

const { chooser, input } = meta.args;
const setup = { seed: 1, arcade: false, topLevel: null };

function choosing(choices: Partial<Choices>): Story {
  return { args: { chooser: { ...chooser, choices: { ...chooser.choices, ...choices } } } };
}

export const Classic: Story = {};
export const Arcade = choosing({ mode: 'arcade' });
export const Duel = choosing({ mode: 'duel' });
export const Challenge = choosing({ challenge: { setup, speedPercent: 100, moves: [], score: 3450 } });
export const LinkCutShort: Story = { args: { chooser: { ...chooser, problem: 'short' } } };
export const LessonLookLeft: Story = { args: { lessonStage: 0, input: { ...input, camera: true } } };
export const LessonGo: Story = { args: { lessonStage: 2, input: { ...input, camera: true } } };
