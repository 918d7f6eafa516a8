import type { Meta, StoryObj } from '@storybook/react-vite';
import { oneOf, range } from '../../../../ui/stories/controls';
import { inBox } from '../../../../ui/stories/frames';
import { languageGrid } from '../../../../ui/stories/grid';
import { ITEM_KINDS, type LessonId, type Move } from '../../rules/course';
import { MOVE_CONTROLS } from '../../stories/controls';
import type { MoveControl } from '../../useMoveControls';
import { LessonBanner } from './LessonBanner';

interface Args {
  lesson: LessonId;
  number: number;
  repeats: number;
  waitingFor: Move | null;
  jump: MoveControl;
  slide: MoveControl;
}

/**
 * The tutorial's card for one lesson. When the world stops to wait for a move, it names this player's own way
 * to make it.
 */
const meta: Meta<Args> = {
  title: 'Mileage Run/Run/LessonBanner',
  args: { lesson: 'jump', number: 1, repeats: 0, waitingFor: 'jump', jump: 'keys', slide: 'keys' },
  argTypes: {
    lesson: oneOf(['jump', 'slide', 'hit', ...ITEM_KINDS, 'rehearsal'], 'What is taught.'),
    number: range(1, 10, 'Its place among the ten lessons.'),
    repeats: range(0, 3, 'How often it has been tried.'),
    waitingFor: oneOf([null, 'jump', 'slide'], 'The move that the world waits for.'),
    jump: oneOf(MOVE_CONTROLS, 'What makes a jump.'),
    slide: oneOf(MOVE_CONTROLS, 'What makes a slide.'),
  },
  decorators: [inBox(30)],
  render: ({ jump, slide, ...props }) => <LessonBanner {...props} total={10} controls={{ jump, slide }} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Waiting: Story = {};
export const RepeatedByHead: Story = {
  args: { lesson: 'slide', number: 3, repeats: 1, waitingFor: 'slide', jump: 'up', slide: 'down' },
};
export const ByMouth: Story = { args: { jump: 'mouth', slide: 'left' } };
export const AnItem: Story = { args: { lesson: 'sneakers', number: 9, waitingFor: null } };

export const States = languageGrid(meta, { Waiting, RepeatedByHead, AnItem }, { width: 28 });
