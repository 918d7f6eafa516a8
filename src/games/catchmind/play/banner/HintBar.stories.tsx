import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../../features/rooms/stories/frames';
import { HINT } from '../../stories/samples';
import { HintBar } from './HintBar';

export default { title: 'Catchmind/HintBar', component: HintBar, decorators: [inBox(50)] } satisfies Meta<
  typeof HintBar
>;

type Story = StoryObj<typeof HintBar>;

export const LengthOnly: Story = { args: { hint: { cells: [null, null, null], category: null } } };
export const InitialConsonants: Story = { args: { hint: HINT } };
export const TwoWords: Story = {
  args: { hint: { cells: [null, 'c', null, ' ', null, null, 'e', null, 'm'], category: 'food' } },
};
