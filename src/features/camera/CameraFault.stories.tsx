import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { keysOf, oneOf } from '../../ui/stories/controls';
import { inBox } from '../../ui/stories/frames';
import { languageGrid, storiesFor } from '../../ui/stories/grid';
import { FaultNotice } from './CameraFault';
import { FAULT_TEXTS, type ShownFault } from './faultTexts';

interface Args {
  fault: ShownFault;
}

/** Says why the camera does not work, and what to do about it. */
const meta: Meta<Args> = {
  title: 'Shared/Camera/CameraFault',
  args: { fault: 'refused' },
  argTypes: {
    fault: oneOf(keysOf(FAULT_TEXTS.en), 'What went wrong.'),
  },
  decorators: [inBox(34)],
  render: ({ fault }) => <FaultNotice fault={fault} onRetry={fn()} />,
};
export default meta;

type Story = StoryObj<Args>;

export const Refused: Story = {};

export const EveryFault = languageGrid(meta, storiesFor('fault', keysOf(FAULT_TEXTS.en)), { width: 28 });
