import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Trouble } from '../../../pose/recogniser';
import { CameraPanel, type CameraPanelProps } from './CameraPanel';
import { StagedCamera, type StagedCameraProps } from '../StagedCamera';

type Args = CameraPanelProps & Omit<StagedCameraProps, 'children'>;
type Story = StoryObj<Args>;

const meta: Meta<Args> = {
  title: 'Camera/Panel',
  args: { enabled: true, axis: 'sideways' },
  argTypes: { axis: { control: 'inline-radio', options: ['sideways', 'vertical', 'both'] } },
  render: ({ state, heads, ...props }) => (
    <StagedCamera state={state} heads={heads}>
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'start', gap: '1rem' }}>
        <div style={{ width: 'min(24rem, 100%)' }}>
          <CameraPanel {...props} />
        </div>
        <div style={{ width: '6.5rem' }}>
          <CameraPanel {...props} compact />
        </div>
      </div>
    </StagedCamera>
  ),
};
export default meta;

function nobody(trouble: Trouble): Story {
  return { args: { state: { status: 'no-face', players: [null], trouble } } };
}

export const Off: Story = { args: { enabled: false, onEnable: () => undefined } };
export const Asking: Story = { args: { state: { status: 'loading', loading: 0.1 } } };
export const Loading: Story = {
  args: { state: { status: 'loading', loading: 0.6, stream: new MediaStream() } },
};
export const Tracking: Story = { args: { heads: 1 } };
export const UpAndDown: Story = { args: { heads: 1, axis: 'vertical' } };
export const TwoPlayers: Story = { args: { heads: 2 } };
export const Party: Story = { args: { heads: 4, rings: ['tomato', 'gold', 'mediumseagreen', 'dodgerblue'] } };
export const OwnModel: Story = { args: { heads: 1, state: { modelName: 'Arms up' } } };
export const Recentring: Story = { args: { heads: 1, state: { recentring: 'waiting' } } };
export const TooFar: Story = { args: { heads: 1, state: { trouble: 'far' } } };
export const NoFace = nobody('no-face');
export const TooDark = nobody('dark');
export const Backlit = nobody('backlit');
export const Covered = nobody('covered');
export const NoPicture = nobody('no-picture');
export const Failed: Story = { args: { state: { status: 'error' } } };
