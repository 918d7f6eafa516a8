import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { keysOf, oneOf } from '../../../ui/stories/controls';
import { languageGrid } from '../../../ui/stories/grid';
import type { ImportState } from '../import/useImport';
import { inPanel } from '../stories/samples';
import { AddModel } from './AddModel';

interface Args {
  state: keyof typeof STATES;
}

const STATES = {
  ready: { phase: 'idle' },
  downloading: { phase: 'reading', progress: 0.4 },
  refused: { phase: 'refused', problem: { cause: 'project' } },
} satisfies Record<string, ImportState>;

/** The ways to a new model: teach it here, or bring its files or its link from Teachable Machine. */
const meta: Meta<Args> = {
  title: 'Shared/Own models/AddModel',
  args: { state: 'ready' },
  argTypes: {
    state: oneOf(keysOf(STATES), 'How far an import has come.'),
  },
  decorators: [inPanel],
  render: ({ state }) => (
    <AddModel
      importer={{ state: STATES[state], fromFiles: fn(), fromLink: fn(), cancel: fn() }}
      onTeach={fn()}
    />
  ),
};
export default meta;

type Story = StoryObj<Args>;

export const Ready: Story = {};
export const Downloading: Story = { args: { state: 'downloading' } };
export const Refused: Story = { args: { state: 'refused' } };

export const Languages = languageGrid(meta, { Ready }, { width: 29 });
