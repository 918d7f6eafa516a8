import type { Meta, StoryObj } from '@storybook/react-vite';
import { described } from '../../../ui/stories/controls';
import { StagedCamera } from '../StagedCamera';
import { CameraPage } from './CameraPage';

interface Args {
  faceInView: boolean;
}

/** Where a player tries the camera, chooses a movement, and calibrates it to their own reach. */
const meta: Meta<Args> = {
  title: 'Shared/Camera/CameraPage',
  parameters: { layout: 'fullscreen' },
  args: { faceInView: true },
  argTypes: {
    faceInView: described('A make-believe head looks around.'),
  },
  render: ({ faceInView }) => (
    <StagedCamera
      heads={Number(faceInView)}
      state={{ status: 'no-face', players: [null], trouble: faceInView ? null : 'no-face' }}
    >
      <CameraPage />
    </StagedCamera>
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Tracking: Story = {};
export const NoFace: Story = { args: { faceInView: false } };
