import { oneOf } from '../../../ui/stories/controls';
import { STAGE_LIST } from '../journey/stageList';

export const STAGE_CONTROL = oneOf(
  STAGE_LIST.map(({ id }) => id),
  'Which stage. The sixth of each world is its boss.',
);
