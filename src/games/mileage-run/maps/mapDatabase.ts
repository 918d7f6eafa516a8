import { america } from './definitions/america';
import { china } from './definitions/china';
import { japan } from './definitions/japan';
import { tutorialIncheon } from './definitions/tutorialIncheon';
import type { MapDefinition } from './mapDefinition';

/** In the order of the journey: clearing one opens the next. */
export const mapDatabase: readonly MapDefinition[] = [tutorialIncheon, japan, china, america];
