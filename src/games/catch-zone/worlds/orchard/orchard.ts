import type { World } from '../world';
import { music } from './music';
import scenery from './scenery.svg?inline';

export const world: World = { scenery, music };
