import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../features/rooms/stories/frames';
import { Poster } from './Poster';

export default { title: 'Catchmind/Poster', component: Poster, decorators: [inBox(32, 20)] } satisfies Meta<
  typeof Poster
>;

type Story = StoryObj<typeof Poster>;

export const HomeCard: Story = {};
