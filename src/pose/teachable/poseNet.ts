import { load, type PoseNet } from '@tensorflow-models/posenet';
import { dispose, fill, io, tidy, type Tensor3D } from '@tensorflow/tfjs';
import { POSENET } from './spec';

interface TensorShape {
  dim: { size: string }[];
}

interface PackagedPoseNet {
  signature: { inputs: Record<string, { tensorShape: TensorShape }>; outputs: Record<string, unknown> };
  modelTopology: { node: { op: string; attr: { shape: { shape: TensorShape } } }[] };
  weightsManifest: io.WeightsManifestConfig;
}

/** The order in which the posenet library takes the outputs. It does not look at their names. */
const OUTPUTS = ['offset_2', 'heatmap_2', 'displacement_fwd_2', 'displacement_bwd_2'].map(
  (layer) => `MobilenetV1/${layer}/BiasAdd:0`,
);

/** On plain grey, a working PoseNet gives only finite numbers, which vary, and is sure of no body point. */
export function poseNetPassesSelfTest(poseNet: PoseNet): boolean {
  const side = POSENET.inputResolution;
  const outputs = tidy(() => poseNet.baseModel.predict(fill([side, side, 3], 128) as Tensor3D));
  const [scores, shifts] = [outputs.heatmapScores.dataSync(), outputs.offsets.dataSync()];
  dispose(outputs);
  return (
    scores.every((score) => score < 0.5) &&
    shifts.every(Number.isFinite) &&
    shifts.some((shift) => shift !== shifts[0])
  );
}

/** Builds PoseNet from the packaged files, which fix its input at 385 pixels and list its outputs in another order. */
export function openPoseNet(json: ArrayBuffer, weightData: ArrayBuffer): Promise<PoseNet> {
  const { signature, modelTopology, weightsManifest } = JSON.parse(
    new TextDecoder().decode(json),
  ) as PackagedPoseNet;
  const anySize = { dim: ['1', '-1', '-1', '3'].map((size) => ({ size })) };
  for (const input of Object.values(signature.inputs)) input.tensorShape = anySize;
  for (const node of modelTopology.node) if (node.op === 'Placeholder') node.attr.shape.shape = anySize;
  signature.outputs = Object.fromEntries(OUTPUTS.map((name) => [name, signature.outputs[name]]));

  const weightSpecs = weightsManifest.flatMap(({ weights }) => weights);
  const source = io.fromMemory({ modelTopology, signature, weightSpecs, weightData });
  // Typed as an address, but passed straight to loadGraphModel. Without it the library fetches from Google.
  return load({ ...POSENET, modelUrl: source as unknown as string });
}
