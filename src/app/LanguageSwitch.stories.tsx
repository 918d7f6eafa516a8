import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../ui/stories/frames';
import { interactionGrid } from '../ui/stories/grid';
import { LanguageSwitch } from './LanguageSwitch';

/** Changes the whole arcade between English and Korean. Each language is named in itself. */
const meta: Meta = {
  title: 'Shared/Site/LanguageSwitch',
  decorators: [inBox(14)],
  render: () => <LanguageSwitch />,
};
export default meta;

type Story = StoryObj;

export const Switch: Story = {};

export const Interaction = interactionGrid(meta, { Switch }, { width: 12 }, 'button:last-child');
