import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { SteeringChoice } from './SteeringChoice';

export default {
  title: 'Race/SteeringChoice',
  component: SteeringChoice,
  decorators: [inBox(24)],
  args: { hands: true, choice: { camera: false, chooseCamera: () => undefined } },
  argTypes: { choice: { control: false } },
} satisfies Meta<typeof SteeringChoice>;

export const HeadOrHands: StoryObj = {};
export const HeadsOnly: StoryObj = { args: { hands: false } };
