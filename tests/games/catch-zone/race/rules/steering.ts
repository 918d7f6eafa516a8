import { isFruit, type Run, type Zone } from '../../../../../src/games/catch-zone/rules/run.ts';

export type Steering = (run: Run) => Zone;

export const standStill: Steering = (run) => run.zone;

export const chaseFruit: Steering = (run) =>
  run.items.find(({ kind, passed }) => isFruit(kind) && !passed)?.zone ?? run.zone;
