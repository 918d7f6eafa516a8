import type { Examples, Trained } from './train';
import type { TrainerMessage } from './trainer';

export interface TrainingListener {
  onProgress(fraction: number): void;
  onTrained(trained: Trained): void;
  onFailed(): void;
}

/**
 * Trains in a worker of its own: the camera's worker keeps running, and ending this one stops training at once
 * and gives back its memory. Returns the function that cancels.
 */
export function startTraining(examples: Examples, listener: TrainingListener): () => void {
  const worker = new Worker(new URL('./trainer.ts', import.meta.url), { type: 'module' });

  function stop(): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  function fail(reason: string): void {
    console.warn('Training failed:', reason);
    stop();
    listener.onFailed();
  }

  worker.onerror = (event) => fail(event.message);
  worker.onmessage = ({ data }: MessageEvent<TrainerMessage>) => {
    if (data.type === 'progress') listener.onProgress(data.fraction);
    else if (data.type === 'failed') fail(data.reason);
    else {
      stop();
      listener.onTrained(data.trained);
    }
  };
  worker.postMessage(examples);
  return stop;
}
