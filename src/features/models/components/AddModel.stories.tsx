import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import type { ModelProblem } from '../import/problem';
import type { Importer, ImportState } from '../import/useImport';
import { inPanel } from '../storyData';
import { AddModel } from './AddModel';
import { ModelProblemNotice } from './ModelProblemNotice';

function importer(state: ImportState): Importer {
  return { state, fromFiles: fn(), fromLink: fn(), cancel: fn() };
}

const PROBLEMS: ModelProblem[] = [
  ...(['imageModel', 'audioModel', 'project', 'otherFormat', 'otherNetwork', 'noModel'] as const).map(
    (cause) => ({ cause }),
  ),
  { cause: 'missingFile', file: 'weights.bin' },
  { cause: 'damagedFile', file: 'metadata.json' },
  ...(['unreadableFile', 'damagedZip', 'tooBig'] as const).map((cause) => ({ cause, file: 'homework.zip' })),
  { cause: 'severalModels', files: ['a/model.json', 'b/model.json'] },
  { cause: 'shortWeights', bytes: 1_048_576, expectedBytes: 5_897_200 },
  { cause: 'longWeights', bytes: 5_898_000, expectedBytes: 5_897_200 },
  { cause: 'labelCount', labels: 3, outputs: 5 },
  { cause: 'poseNet', settings: 'architecture ResNet50' },
  ...(['notLink', 'projectLink', 'insecureLink'] as const).map((cause) => ({ cause })),
  ...(['unreachable', 'notModelLink'] as const).map((cause) => ({ cause, host: 'school.example' })),
  { cause: 'deadLink', file: 'model.json', status: 404 },
  ...(['storageFull', 'storageBlocked', 'modelGone', 'training'] as const).map((cause) => ({ cause })),
];

const meta = {
  title: 'Models/Add',
  component: AddModel,
  decorators: [inPanel],
  args: { importer: importer({ phase: 'idle' }), onTeach: fn() },
} satisfies Meta<typeof AddModel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
export const Downloading: Story = { args: { importer: importer({ phase: 'reading', progress: 0.4 }) } };
export const Refused: Story = {
  args: { importer: importer({ phase: 'refused', problem: { cause: 'project' } }) },
};
export const EveryRefusal: Story = {
  render: () => (
    <>
      {PROBLEMS.map((problem) => (
        <ModelProblemNotice key={problem.cause} problem={problem} />
      ))}
    </>
  ),
};
