import type { Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { LiveView } from '../components/LiveView';
import { ModelProblemNotice } from '../components/ModelProblemNotice';
import { inPanel, sampleCard } from '../storyData';
import { MappingEditor } from './MappingEditor';

const meta = {
  title: 'Models/Mapping',
  component: MappingEditor,
  decorators: [inPanel],
  render: function Editable(args) {
    const [, update] = useArgs();
    return <MappingEditor {...args} onChange={(changes) => update({ card: { ...args.card, ...changes } })} />;
  },
  args: {
    card: sampleCard('my-pose-model', ['왼쪽', '오른쪽', '정면', '위', '아래']),
    askUnknown: true,
    confidences: [0.86, 0.01, 0.1, 0.03, 0],
    preview: <LiveView showPose />,
    onChange: fn(),
    onUse: fn(),
    onDownload: fn(),
    onCancel: fn(),
  },
} satisfies Meta<typeof MappingEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AllUnderstood: Story = {};
export const CameraOff: Story = { args: { confidences: null, preview: <LiveView onEnable={fn()} /> } };
export const UnknownLabels: Story = {
  args: { card: sampleCard('untitled', ['Class 1', 'Class 2', 'Class 3']) },
};
export const NoCentre: Story = { args: { card: sampleCard('Arrows', ['up', 'left', 'right', 'down']) } };
export const JustTaught: Story = {
  args: {
    card: sampleCard('My gestures', ['Centre', 'Left', 'Right']),
    alike: ['center', 'left'],
    confidences: [0.55, 0.45, 0],
    onRecordAgain: fn(),
  },
};
export const StorageFull: Story = {
  args: { notice: <ModelProblemNotice problem={{ cause: 'storageFull' }} /> },
};
