import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement } from 'react';
import type { Score } from '../../../../features/scores/scores';
import { Replay } from '../../../../ui/Replay';
import { aroundTheWorld } from '../../maps/aroundTheWorld';
import { japan } from '../../maps/definitions/japan';
import { tutorialIncheon } from '../../maps/definitions/tutorialIncheon';
import type { MapDefinition } from '../../maps/mapDefinition';
import type { RunResult } from '../../rules/result';
import type { MoveControls } from '../../useMoveControls';
import { MovementsButton } from './MovementsButton';
import { ReadyMenu } from './ReadyMenu';
import { ResultMenu } from './ResultMenu';
import { RESULTS } from '../samples';

const meta: Meta = {
  title: 'Mileage Run/Menus',
  decorators: [
    (Story: ComponentType): ReactElement => (
      <Replay>
        <Story />
      </Replay>
    ),
  ],
};
export default meta;

function ready(map: MapDefinition, controls: MoveControls): ReactElement {
  const input = { camera: controls.jump !== 'keys', chooseCamera() {} };
  return <ReadyMenu map={map} input={input} controls={controls} badSeed={false} onStart={() => {}} />;
}

function result(map: MapDefinition, ended: RunResult, best = false): ReactElement {
  const score: Score = {
    id: 'sample',
    board: 'sample',
    input: 'camera',
    score: 1820,
    level: 3,
    playedAtMs: Date.UTC(2026, 4, 6),
    marks: [],
    name: '',
    namedAtMs: 0,
  };
  const saved = { result: ended, score: best ? score : null, best: score, atMs: score.playedAtMs };
  return <ResultMenu map={map} saved={saved} onAgain={() => {}} />;
}

export const ReadyForTheTutorial: StoryObj = {
  render: () => ready(tutorialIncheon, { jump: 'keys', slide: 'keys' }),
};
export const ReadyByHead: StoryObj = { render: () => ready(japan, { jump: 'up', slide: 'down' }) };
export const ReadyByOtherMovements: StoryObj = {
  render: () => ready(aroundTheWorld, { jump: 'mouth', slide: 'left' }),
};
export const Movements: StoryObj<typeof MovementsButton> = {
  args: { compact: false },
  render: (args) => <MovementsButton {...args} />,
};
export const Cleared: StoryObj = { render: () => result(japan, RESULTS.cleared, true) };
export const OutOfHearts: StoryObj = { render: () => result(japan, RESULTS.hearts) };
export const OutOfTime: StoryObj = { render: () => result(japan, RESULTS.time) };

export const AroundTheWorld: StoryObj<{ metres: number; countries: number; best: boolean }> = {
  args: { metres: 1240, countries: 5, best: false },
  render: ({ best, ...reached }) => result(aroundTheWorld, { ...RESULTS.hearts, ...reached }, best),
};
