import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import { CALIBRATION_STEPS, STEP_MS } from '../../../pose/steering/calibration';
import { GESTURES } from '../../../pose/steering/tuning';
import { CalibrationCard, type CalibrationCardProps } from './CalibrationCard';

type Story = StoryObj<typeof CalibrationCard>;

const meta: Meta<typeof CalibrationCard> = {
  title: 'Camera/Calibration',
  component: CalibrationCard,
  args: { state: { phase: 'idle' }, gesture: 'turn', calibrated: false, possible: true },
  argTypes: { gesture: { control: 'inline-radio', options: GESTURES } },
};
export default meta;

/** Runs through the steps. Calibrate plays them again. */
function Guided(props: CalibrationCardProps): ReactElement {
  const [index, setIndex] = useState(0);
  const step = CALIBRATION_STEPS[index];
  useEffect(() => {
    const timer = step && setTimeout(() => setIndex(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [step, index]);
  return (
    <CalibrationCard
      {...props}
      state={step ? { phase: 'running', step } : { phase: 'idle' }}
      onStart={() => setIndex(0)}
      onCancel={() => setIndex(-1)}
    />
  );
}

const LEVEL = { yawDegrees: 0, pitchDegrees: 0, rollDegrees: 0 };
const BOX = { x: 0.5, y: 0.5, width: 0.3, height: 0.4 };
const REST = {
  kind: 'face',
  id: 1,
  ...LEVEL,
  x: 0.5,
  y: 0.5,
  width: 0.3,
  box: BOX,
  mouthOpening: 0,
} as const;

export const Ready: Story = {};
export const NoFace: Story = { args: { possible: false } };
export const Running: Story = { render: (args) => <Guided {...args} /> };
export const Saved: Story = {
  args: {
    state: {
      phase: 'finished',
      result: { ok: true, looksUp: true, rest: REST, reach: { turn: [20, 24], nod: [12, 14] } },
    },
  },
};
export const Failed: Story = {
  args: { state: { phase: 'finished', result: { ok: false, problem: 'too-little', step: 'left' } } },
};
