import type { ArgTypes } from '@storybook/react-vite';
import { oneOf, range } from '../../../ui/stories/controls';
import { STARS, type JourneyProgress } from '../journey/progress';
import { STAGE_LIST } from '../journey/stageList';

export const STAGE_CONTROL = oneOf(
  STAGE_LIST.map(({ id }) => id),
  'Which stage. The sixth of each world is its boss.',
);

export interface ProgressArgs {
  finishedStages: number;
  allStars: boolean;
}

export const PROGRESS_CONTROLS: ArgTypes<ProgressArgs> = {
  finishedStages: range(0, STAGE_LIST.length, 'How far the player has come.'),
  allStars: { control: 'boolean', description: 'Every finished stage has three stars.' },
};

export function progressOf({ finishedStages, allStars }: ProgressArgs): JourneyProgress {
  return Object.fromEntries(
    STAGE_LIST.slice(0, finishedStages).map(({ id }, index) => [
      id,
      { stars: STARS.slice(0, allStars ? 3 : 3 - (index % 3)), best: 8400, failures: 0 },
    ]),
  );
}
