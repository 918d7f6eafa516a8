import type { io } from '@tensorflow/tfjs';
import type { Pose } from '../pose';

/** The PoseNet that we serve. It is the one Teachable Machine trains on unless told otherwise. */
export const POSENET = {
  architecture: 'MobileNetV1',
  outputStride: 16,
  inputResolution: 257,
  multiplier: 0.75,
} as const;

/** What that PoseNet hands a classifier: on a 17×17 grid, a score and two offsets for each of 17 body points. */
export const FEATURE_COUNT = 17 * 17 * 17 * 3;

/** The part of a Teachable Machine model that was trained: PoseNet's features in, a probability per label out. */
export interface Classifier {
  topology: Record<string, unknown>;
  weightSpecs: io.WeightsManifestEntry[];
  weights: ArrayBuffer;
}

/** A label's meaning. Null steers nothing. */
export type Mapping = readonly (Pose | null)[];

/** What the worker is asked to do: steer by a model, collect examples to train one on, or leave the processor to training. */
export type TeachableSpec =
  | { task: 'steer'; modelId: string; classifier: Classifier; mapping: Mapping; mirrored: boolean }
  | { task: 'collect' }
  | { task: 'wait' };

/** What a frame gave besides a pose. Frames with nobody in them have none. */
export type TeachableDetail = { modelId: string; probabilities: number[] } | { features: Float32Array };
