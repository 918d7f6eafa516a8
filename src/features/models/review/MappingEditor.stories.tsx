import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { fn } from 'storybook/test';
import { described } from '../../../ui/stories/controls';
import { LiveView } from '../components/LiveView';
import { ModelProblemNotice } from '../components/ModelProblemNotice';
import { inPanel, sampleCard } from '../stories/samples';
import { MappingEditor } from './MappingEditor';

interface Args {
  labels: string;
  cameraOn: boolean;
  justTaught: boolean;
  storageFull: boolean;
}

function Editor({ labels, cameraOn, justTaught, storageFull }: Args): ReactElement {
  const [card, setCard] = useState(() => sampleCard('My gestures', labels.split(/,\s*/)));
  return (
    <MappingEditor
      card={card}
      askUnknown
      confidences={cameraOn ? card.labels.map((_, index) => [0.86, 0.1, 0.04][index] ?? 0) : null}
      preview={cameraOn ? <LiveView showPose /> : <LiveView onEnable={fn()} />}
      alike={justTaught ? ['center', 'left'] : undefined}
      notice={storageFull && <ModelProblemNotice problem={{ cause: 'storageFull' }} />}
      onRecordAgain={justTaught ? fn() : undefined}
      onChange={(changes) => setCard({ ...card, ...changes })}
      onUse={fn()}
      onDownload={fn()}
      onCancel={fn()}
    />
  );
}

/**
 * A model's labels and what each one does in the games, to try on the camera and then confirm. Labels such as
 * "left" or "왼쪽" are understood at once; the rest are asked about.
 */
const meta: Meta<Args> = {
  title: 'Shared/Own models/MappingEditor',
  args: { labels: '왼쪽, 오른쪽, 정면, 위, 아래', cameraOn: true, justTaught: false, storageFull: false },
  argTypes: {
    labels: described("The model's labels, with commas between."),
    cameraOn: described('The model sees someone.'),
    justTaught: described('It was taught here, and two gestures look alike.'),
    storageFull: described('It could not be saved.'),
  },
  decorators: [inPanel],
  render: (args) => <Editor key={args.labels} {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const AllUnderstood: Story = {};
export const CameraOff: Story = { args: { cameraOn: false } };
export const UnknownLabels: Story = { args: { labels: 'Class 1, Class 2, Class 3' } };
export const NoCentre: Story = { args: { labels: 'up, left, right, down' } };
export const JustTaught: Story = { args: { labels: 'Centre, Left, Right', justTaught: true } };
export const StorageFull: Story = { args: { storageFull: true } };
