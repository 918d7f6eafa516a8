import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { useHead } from '../../../pose/input/context';
import { Gauge, type GaugeProps } from './Gauge';
import { PoseLights } from '../page/PoseLights';
import { StagedCamera } from '../StagedCamera';

function Moving({ axis }: Pick<GaugeProps, 'axis'>): ReactElement {
  const pose = useHead(({ players }) => players[0] ?? null);
  return (
    <div style={{ display: 'grid', gap: '1rem', maxWidth: '24rem' }}>
      <div style={{ display: 'flex', height: axis === 'vertical' ? '14rem' : 'auto', fontSize: '1.5rem' }}>
        <Gauge axis={axis} player={0} pose={pose} />
      </div>
      <PoseLights />
    </div>
  );
}

const meta: Meta<typeof Moving> = {
  title: 'Camera/Gauge',
  component: Moving,
  render: (args) => (
    <StagedCamera heads={1}>
      <Moving {...args} />
    </StagedCamera>
  ),
};
export default meta;

export const Sideways: StoryObj<typeof Moving> = { args: { axis: 'sideways' } };
export const Vertical: StoryObj<typeof Moving> = { args: { axis: 'vertical' } };
