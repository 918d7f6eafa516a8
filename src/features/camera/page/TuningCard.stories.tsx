import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { DEFAULT_TUNING } from '../../../pose/steering/tuning';
import { CameraPicker } from './CameraPicker';
import { TuningCard } from './TuningCard';

const DEVICES = [
  { deviceId: 'built-in', label: 'Integrated camera' },
  { deviceId: 'usb', label: '' },
];

function Tuning({ modelName }: { modelName: string | null }): ReactElement {
  const [tuning, setTuning] = useState(DEFAULT_TUNING);
  const [deviceId, setDeviceId] = useState('built-in');
  return (
    <div style={{ display: 'grid', gap: '1.5rem', maxWidth: '34rem' }}>
      <TuningCard
        tuning={tuning}
        modelName={modelName}
        onChange={(changes) => setTuning({ ...tuning, ...changes })}
      />
      <CameraPicker devices={DEVICES} value={deviceId} onChange={setDeviceId} />
    </div>
  );
}

const meta: Meta<typeof Tuning> = { title: 'Camera/Tuning', component: Tuning };
export default meta;

export const BuiltIn: StoryObj<typeof Tuning> = { args: { modelName: null } };
export const OwnModel: StoryObj<typeof Tuning> = { args: { modelName: 'Arms up' } };
