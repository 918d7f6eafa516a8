import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { described, range } from '../../../../ui/stories/controls';
import type { Stage, Weakness } from '../../rules/journey/stage';
import { STAGE_CONTROL } from '../../stories/controls';
import { inOrchard } from '../../stories/frames';
import { STARS } from '../progress';
import { STAGE_LIST } from '../stageList';
import { StageReady } from './StageReady';

const WEAKNESSES: Weakness[] = ['fruit', 'drifting', 'order', 'frozen', 'fast'];

interface Args {
  stageId: string;
  stars: number;
  goal: number;
}

function Sample({ stageId, stars, goal }: Args): ReactElement | null {
  const [camera, chooseCamera] = useState(false);
  const entry = STAGE_LIST.find(({ id }) => id === stageId);
  if (!entry) return null;
  const pace = { fallSeconds: 2, beatSeconds: 1, goal };
  const weakness = WEAKNESSES[parseInt(stageId) - 1] ?? 'fruit';
  const stage: Stage = entry.boss
    ? { ...pace, boss: { health: 1, weakness, phases: [] } }
    : { ...pace, patterns: [] };
  return (
    <StageReady
      entry={entry}
      stage={stage}
      stars={STARS.slice(0, stars)}
      input={{ camera, chooseCamera }}
      onStart={() => undefined}
    />
  );
}

/** Before a stage: its world's idea acted out, or its boss, and what each star asks for. */
const meta: Meta<Args> = {
  title: 'Catch Zone/Journey stage/StageReady',
  parameters: { layout: 'fullscreen' },
  decorators: [inOrchard],
  args: { stageId: '1-1', stars: 0, goal: 14_000 },
  argTypes: {
    stageId: STAGE_CONTROL,
    stars: range(0, 3, 'The stars already earned here.'),
    goal: described('The points that earn the second star.'),
  },
  render: (args) => <Sample {...args} />,
};
export default meta;

type Story = StoryObj<Args>;

export const FirstVisit: Story = {};
export const PlayedBefore: Story = { args: { stageId: '3-4', stars: 2 } };
export const BeforeABoss: Story = { args: { stageId: '5-6' } };
