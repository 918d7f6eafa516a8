import type { World } from '../world';
import { boss } from './boss';
import { music } from './music';
import scenery from './scenery.svg?inline';

export const world: World = { scenery, music, boss };
