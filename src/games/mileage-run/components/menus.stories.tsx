import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement } from 'react';
import { Replay } from '../../../ui/Replay';
import { japan } from '../maps/definitions/japan';
import { tutorialIncheon } from '../maps/definitions/tutorialIncheon';
import type { MapDefinition } from '../maps/mapDefinition';
import type { Outcome } from '../rules/state';
import { ReadyMenu } from './ReadyMenu';
import { ResultMenu } from './ResultMenu';
import { RESULTS } from './samples';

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

function ready(map: MapDefinition, camera: boolean): ReactElement {
  const way = camera ? 'head' : 'keys';
  return (
    <ReadyMenu
      map={map}
      input={{ camera, chooseCamera() {} }}
      steering={{ jump: way, slide: way }}
      badSeed={false}
      onStart={() => {}}
    />
  );
}

function result(outcome: Outcome): ReactElement {
  return (
    <ResultMenu
      map={japan}
      saved={{
        result: RESULTS[outcome],
        score: null,
        isBest: outcome === 'cleared',
        atMs: Date.UTC(2026, 4, 6),
      }}
      onAgain={() => {}}
    />
  );
}

export const ReadyForTheTutorial: StoryObj = { render: () => ready(tutorialIncheon, false) };
export const ReadyByHead: StoryObj = { render: () => ready(japan, true) };
export const Cleared: StoryObj = { render: () => result('cleared') };
export const OutOfHearts: StoryObj = { render: () => result('hearts') };
export const OutOfTime: StoryObj = { render: () => result('time') };
