import { isFruit, type Run, type Zone } from '../../../../../src/games/catch-zone/rules/run.ts';

export type Strategy = (run: Run) => Zone;

export const standStill: Strategy = (run) => run.zone;

export const chaseFruit: Strategy = (run) =>
  run.items.find(({ kind, passed }) => isFruit(kind) && !passed)?.zone ?? run.zone;
