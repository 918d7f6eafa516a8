import type { WorldMusic } from './notation';

/** The part of a world that is loaded only when it is played. */
export interface World {
  /**
   * The address of a 1600 × 900 picture. An upright phone shows only x = 590 to 1010, so the landmark stands
   * there. It is inlined in the world's script, because scripts are kept for offline play even before first use.
   */
  scenery: string;
  music: WorldMusic;
}
