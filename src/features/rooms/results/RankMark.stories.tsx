import type { Meta, StoryObj } from '@storybook/react-vite';
import { RankMark } from './RankMark';

export default { title: 'Rooms/Results/RankMark', component: RankMark } satisfies Meta<typeof RankMark>;

export const First: StoryObj<typeof RankMark> = { args: { rank: 1 } };
export const Fourth: StoryObj<typeof RankMark> = { args: { rank: 4 } };
