import type { Meta, StoryObj } from '@storybook/react-vite';
import { inBox } from '../../../features/rooms/stories/frames';
import { toPng } from '../canvas/toPng';
import { PICTURE, TIGER } from '../stories/samples';
import { GalleryPicture } from './GalleryPicture';

export default {
  title: 'Catchmind/Keepsake',
  component: GalleryPicture,
  decorators: [inBox(20)],
} satisfies Meta<typeof GalleryPicture>;

async function paint(): Promise<{ png: Blob | null }> {
  return { png: await toPng(TIGER.actions, new AbortController().signal) };
}

type Story = StoryObj<typeof GalleryPicture>;

export const Ready: Story = {
  loaders: [paint],
  render: (_args, { loaded }) => (
    <GalleryPicture label={PICTURE} png={(loaded.png as Blob | null) ?? 'loading'} />
  ),
};
export const Loading: Story = { args: { label: PICTURE, png: 'loading' } };
export const NotKept: Story = { args: { label: PICTURE, png: 'missing' } };
