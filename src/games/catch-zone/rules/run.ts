export const ZONES = ['left', 'center', 'right'] as const;
export const FRUITS = ['apple', 'pear', 'orange'] as const;
export const SPECIALS = ['shield', 'slow', 'heart'] as const;

export type Zone = (typeof ZONES)[number];
export type Fruit = (typeof FRUITS)[number];
export type Special = (typeof SPECIALS)[number];
export type ItemKind = Fruit | Special | 'bomb';
export type Cause = 'bomb' | 'misses';

/** All that decides the fall. */
export interface RunSetup {
  seed: number;
  /** Combos and special items. */
  arcade: boolean;
  topLevel: number | null;
}

export interface Item {
  id: number;
  kind: ItemKind;
  zone: Zone;
  bornStep: number;
  /** Steps from the top edge to the basket line. */
  fallSteps: number;
  /** It went past the basket line uncaught. */
  passed: boolean;
}

export interface Run {
  setup: RunSetup;
  /** Steps of the world's own time, which slow motion and Relaxed stretch. */
  step: number;
  randomState: number;
  nextSpawnStep: number;
  nextItemId: number;
  /** The same array for as long as no item appears, passes or goes. */
  items: readonly Item[];
  zone: Zone;
  level: number;
  score: number;
  misses: number;
  caught: number;
  /** Fruit caught since the last miss. */
  streak: number;
  shield: boolean;
  slowUntilStep: number;
  over: Cause | null;
}

export type RunEvent =
  | { type: 'spawned' | 'passed' | 'missed' | 'shielded' | 'exploded' | 'collected'; item: Item }
  | { type: 'caught'; item: Item; points: number }
  | { type: 'levelUp'; level: number }
  | { type: 'goal' }
  | { type: 'over'; cause: Cause };

export function newRun(setup: RunSetup): Run {
  return {
    setup,
    step: 0,
    randomState: setup.seed,
    nextSpawnStep: 1,
    nextItemId: 1,
    items: [],
    zone: 'center',
    level: 1,
    score: 0,
    misses: 0,
    caught: 0,
    streak: 0,
    shield: false,
    slowUntilStep: 0,
    over: null,
  };
}

export function isFruit(kind: ItemKind): kind is Fruit {
  return (FRUITS as readonly ItemKind[]).includes(kind);
}

/** The zone one lane over, stopping at the edge. */
export function zoneBeside(zone: Zone, by: -1 | 1): Zone {
  return ZONES[ZONES.indexOf(zone) + by] ?? zone;
}
