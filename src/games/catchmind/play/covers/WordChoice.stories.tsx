import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { overCanvas } from '../../stories/inRoom';
import { CHOICES } from '../../stories/samples';
import { WordChoice } from './WordChoice';

export default {
  title: 'Catchmind/WordChoice',
  component: WordChoice,
  decorators: [overCanvas, inBox(50, 34)],
  args: { drawerName: '김철수', onChoose: () => undefined },
} satisfies Meta<typeof WordChoice>;

type Story = StoryObj<typeof WordChoice>;

export const Drawer: Story = { args: { choices: CHOICES } };
export const Others: Story = { args: { choices: null } };
