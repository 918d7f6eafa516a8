import type { Meta, StoryObj } from '@storybook/react-vite';
import { FaultNotice } from './CameraFault';
import { FAULT_TEXTS, type ShownFault } from './faultTexts';

const FAULTS = Object.keys(FAULT_TEXTS.en) as ShownFault[];

const meta: Meta<typeof FaultNotice> = {
  title: 'Camera/Fault',
  component: FaultNotice,
  args: { fault: 'refused', onRetry: () => undefined },
  argTypes: { fault: { control: 'select', options: FAULTS } },
};
export default meta;

export const One: StoryObj<typeof FaultNotice> = {};
export const All: StoryObj<typeof FaultNotice> = {
  render: ({ onRetry }) => (
    <div style={{ display: 'grid', gap: '1rem', maxWidth: '36rem' }}>
      {FAULTS.map((fault) => (
        <FaultNotice key={fault} fault={fault} onRetry={onRetry} />
      ))}
    </div>
  ),
};
