import { create } from 'zustand';
import type { Pose } from '../../pose/pose';
import type { TeachableSpec } from '../../pose/teachable/spec';
import { choiceSlot, libraryChanges } from './choice';
import { posesOf, type Model } from './model';

export interface SteeringModel {
  name: string;
  poses: readonly Pose[];
  spec: TeachableSpec;
}

interface Unsaved {
  /** What an open mapping or teaching screen is running. It wins over everything. */
  trial: SteeringModel | null;
  /** A model that the browser would not store, steering until the page is closed. */
  forThisVisit: Model | null;
}

export const useUnsaved = create<Unsaved>(() => ({ trial: null, forThisVisit: null }));

export function steeringBy(model: Omit<Model, 'labels' | 'createdAt' | 'changedAt'>): SteeringModel {
  const { id, name, classifier, mapping, mirrored } = model;
  return {
    name,
    poses: posesOf(mapping),
    spec: { task: 'steer', modelId: id, classifier, mapping, mirrored },
  };
}

/** Null chooses the built-in recogniser. */
export function chooseModel(modelId: string | null): void {
  choiceSlot.update(() => ({ modelId }));
  if (useUnsaved.getState().forThisVisit) useUnsaved.setState({ forThisVisit: null });
}

/** The model to steer by, or null for the built-in recogniser, which also stands in for one that cannot be read. */
export async function loadSteeringModel(): Promise<SteeringModel | null> {
  const { trial, forThisVisit } = useUnsaved.getState();
  if (trial) return trial;
  if (forThisVisit) return steeringBy(forThisVisit);
  const { modelId } = choiceSlot.get();
  if (modelId === null) return null;
  try {
    const { loadModel } = await import('./library/library');
    return steeringBy(await loadModel(modelId));
  } catch {
    return null;
  }
}

export function onSteeringModelChange(listener: () => void): () => void {
  const stops = [choiceSlot.subscribe, libraryChanges.listen, useUnsaved.subscribe].map((on) =>
    on(() => listener()),
  );
  return () => stops.forEach((stop) => stop());
}
