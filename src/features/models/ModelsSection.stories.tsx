import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inBox } from '../../ui/stories/frames';
import { ModelsSection } from './ModelsSection';

/**
 * The part of the camera's page where a player teaches or imports a model of their own gestures. It works:
 * drop a Teachable Machine zip on it.
 */
const meta: Meta = {
  title: 'Shared/Own models/ModelsSection',
  decorators: [inBox(56)],
  render: () => <ModelsSection cameraOn={false} onEnableCamera={fn()} />,
};
export default meta;

type Story = StoryObj;

export const CameraOff: Story = {};
