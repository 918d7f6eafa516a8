import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ModelsSection } from './ModelsSection';

const meta = {
  title: 'Models/Section',
  component: ModelsSection,
  args: { cameraOn: false, onEnableCamera: fn() },
} satisfies Meta<typeof ModelsSection>;
export default meta;

/** It works: drop a Teachable Machine zip on it. */
export const CameraOff: StoryObj<typeof meta> = {};
