import { io, loadLayersModel, type LayersModel } from '@tensorflow/tfjs';
import type { Classifier } from './spec';

export function loadClassifier({ topology, weightSpecs, weights }: Classifier): Promise<LayersModel> {
  return loadLayersModel(io.fromMemory({ modelTopology: topology, weightSpecs, weightData: weights }));
}

export async function saveClassifier(model: LayersModel): Promise<Classifier> {
  const named = model.weights.map((weight) => ({ name: weight.originalName, tensor: weight.read() }));
  const { data, specs } = await io.encodeWeights(named);
  return { topology: model.toJSON(null, false) as Classifier['topology'], weightSpecs: specs, weights: data };
}
