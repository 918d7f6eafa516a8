import * as tf from '@tensorflow/tfjs';
import { saveClassifier } from './classifier';
import { LIKELY } from './decide';
import { FEATURE_COUNT, type Classifier } from './spec';

const TRAINING = { units: 32, epochs: 10, batchSize: 32, learningRate: 0.0003, dropout: 0.5, seed: 1 };
/** One example in this many is kept out of training, to see whether the gestures can be told apart. */
const CHECK_EVERY = 6;

/** For each label, its examples. */
export type Examples = readonly (readonly Float32Array[])[];

export interface Trained {
  classifier: Classifier;
  /** For each label, the share of its unseen examples that it recognised with confidence. */
  recognised: number[];
}

/** How much each feature varies. A grid cell holds a score for each of 17 body points, then their offsets in pixels. */
const SPREADS = Float32Array.from({ length: FEATURE_COUNT }, (_, feature) => (feature % 51 < 17 ? 0.05 : 10));

function stack(rows: readonly Float32Array[]): tf.Tensor2D {
  const values = new Float32Array(rows.length * FEATURE_COUNT);
  rows.forEach((row, index) => values.set(row, index * FEATURE_COUNT));
  return tf.tensor2d(values, [rows.length, FEATURE_COUNT]);
}

/** The layers that Teachable Machine trains, with fewer units: as accurate here, and three times as quick. */
function buildNetwork(labelCount: number): tf.Sequential {
  const { units, dropout, seed } = TRAINING;
  const start = (scale: number): ReturnType<typeof tf.initializers.varianceScaling> =>
    tf.initializers.varianceScaling({ scale, seed });
  return tf.sequential({
    layers: [
      tf.layers.dense({
        inputShape: [FEATURE_COUNT],
        units,
        activation: 'relu',
        kernelInitializer: start(0.1),
      }),
      tf.layers.dropout({ rate: dropout }),
      tf.layers.dense({
        units: labelCount,
        activation: 'softmax',
        useBias: false,
        kernelInitializer: start(1),
      }),
    ],
  });
}

/** Rewrites the first layer, which learnt on (x − mean) / spread, to give the same answers for x itself. */
function foldScaling(network: tf.Sequential, mean: tf.Tensor): void {
  const first = network.getLayer(0);
  tf.tidy(() => {
    const [kernel, bias] = first.getWeights() as [tf.Tensor, tf.Tensor];
    const folded = tf.div(kernel, tf.tensor2d(SPREADS, [FEATURE_COUNT, 1]));
    first.setWeights([folded, tf.sub(bias, tf.squeeze(tf.matMul(mean, folded)))]);
  });
}

function shareRecognised(network: tf.Sequential, examples: readonly Float32Array[], label: number): number {
  const rows = tf.tidy(() => (network.predict(stack(examples)) as tf.Tensor2D).arraySync());
  return rows.filter((probabilities) => (probabilities[label] ?? 0) >= LIKELY).length / rows.length;
}

/**
 * Trains a classifier that takes PoseNet's raw features, like any from Teachable Machine. It learns on centred
 * and rescaled ones, which needs far fewer passes than the library's own trainer does on raw ones.
 */
export async function trainClassifier(
  examples: Examples,
  onProgress: (fraction: number) => void,
): Promise<Trained> {
  const isCheck = (_: Float32Array, index: number): boolean => index % CHECK_EVERY === 0;
  const lessons = examples.map((all) => all.filter((example, index) => !isCheck(example, index)));
  const { xs, ys, mean } = tf.tidy(() => {
    const raw = stack(lessons.flat());
    const mean = tf.mean(raw, 0, true);
    const answers = lessons.flatMap((all, label) =>
      all.map(() => examples.map((_, at) => Number(at === label))),
    );
    return { xs: tf.div(tf.sub(raw, mean), SPREADS), ys: tf.tensor2d(answers), mean };
  });

  const { epochs, batchSize, learningRate } = TRAINING;
  const batches = epochs * Math.ceil(ys.shape[0] / batchSize);
  const network = buildNetwork(examples.length);
  const optimizer = tf.train.rmsprop(learningRate);
  let done = 0;
  try {
    network.compile({ optimizer, loss: 'categoricalCrossentropy' });
    const callbacks = { onBatchEnd: () => onProgress(++done / batches) };
    await network.fit(xs, ys, { epochs, batchSize, callbacks, verbose: 0, yieldEvery: 'never' });
    foldScaling(network, mean);
    const recognised = examples.map((all, label) => shareRecognised(network, all.filter(isCheck), label));
    return { classifier: await saveClassifier(network), recognised };
  } finally {
    tf.dispose([xs, ys, mean]);
    optimizer.dispose();
    network.dispose();
  }
}
