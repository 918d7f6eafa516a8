import '@tensorflow/tfjs-backend-wasm';
import { startBackend } from '../worker/backend';
import { trainClassifier, type Examples, type Trained } from './train';

export type TrainerMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'trained'; trained: Trained }
  | { type: 'failed'; reason: string };

function send(message: TrainerMessage): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<Examples>) => {
  try {
    await startBackend();
    const trained = await trainClassifier(data, (fraction) => send({ type: 'progress', fraction }));
    send({ type: 'trained', trained });
  } catch (error) {
    send({ type: 'failed', reason: String(error) });
  }
};
