import type { Texts } from '../../../platform/language';
import type { ObstacleKind, Track } from '../rules/course';
import type { MapId } from './mapId';

/** The path of an SVG file inside `art/`. docs/adding-a-map.md gives the size of each kind. */
export type PicturePath = `${string}.svg`;

export interface MapDefinition extends Track {
  mapId: MapId;
  displayName: Texts<string>;
  /** The leg of the journey, as on a boarding pass. */
  routeName: Texts<string>;
  /** Its pin on the route map, in percent from the top left. */
  routePlace: { x: number; y: number };
  /** The hue of its stamp and pin. */
  hue: 'sky' | 'tomato' | 'sun' | 'leaf' | 'grape';
  /** The next map can be opened without clearing this one. */
  skippable?: true;
  /** The maps that an endless course passes through, one a leg, round and round. */
  countries?: readonly MapDefinition[];
  platformSkin: PicturePath;
  backgroundResourcePath: PicturePath;
  finishGateStyle: PicturePath;
  /** Where a kind has several pictures, they take turns along the course. */
  obstacleArt: Record<ObstacleKind, readonly [PicturePath, ...PicturePath[]]>;
  /** Its tune: MIDI notes, one to an eighth note with 0 for a rest, over one bass note to a bar. */
  music: { beatsPerMinute: number; melody: readonly number[]; bass: readonly number[] };
}
