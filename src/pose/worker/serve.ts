import { memory } from '@tensorflow/tfjs-core';
import { createFaceRecogniser } from '../face/faceRecogniser';
import { whyNobody } from '../light';
import type { Frame, Recogniser, Recognition } from '../recogniser';
import { startBackend } from './backend';
import type { CameraImage, RecogniserSpec, Reply, Request } from './protocol';

/** Larger pictures cost time and add nothing: the networks look at 192 pixels of a face. */
const LONGEST_SIDE = 640;

let recogniser: Recogniser | null = null;
let reading: Promise<unknown> = Promise.resolve();
let context: OffscreenCanvasRenderingContext2D | null = null;

// For the memory benchmark, and for anyone with the worker's console open.
Object.assign(globalThis, { tensorMemory: memory });

async function create(spec: RecogniserSpec, report: (fraction: number) => void): Promise<Recogniser> {
  if (spec.kind === 'face') return createFaceRecogniser(report);
  const code = import('../teachable/recogniser').catch((cause: unknown) => {
    throw Object.assign(new Error('Could not download the recogniser', { cause }), { name: 'DownloadError' });
  });
  const [{ createTeachableRecogniser }] = await Promise.all([code, startBackend()]);
  return createTeachableRecogniser(spec.model, report);
}

async function load(spec: RecogniserSpec, report: (fraction: number) => void): Promise<null> {
  const next = await create(spec, report);
  const previous = recogniser;
  recogniser = next;
  await reading.catch(() => undefined);
  previous?.dispose();
  return null;
}

function toFrame(image: CameraImage | null, timeMs: number): Frame {
  context ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true, alpha: false });
  if (!context) throw new Error('No 2D canvas in the worker.');
  const { canvas } = context;
  if (image) {
    const [width, height] =
      'displayWidth' in image ? [image.displayWidth, image.displayHeight] : [image.width, image.height];
    const scale = Math.min(LONGEST_SIDE / Math.max(width, height), 1);
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    context.drawImage(image, 0, 0, size.width, size.height);
    image.close();
  }
  return { canvas, pixels: context.getImageData(0, 0, canvas.width, canvas.height), timeMs };
}

async function read(frame: Frame, players: number): Promise<Recognition> {
  if (!recogniser) throw new Error('No recogniser is loaded.');
  const recognition = await recogniser.read(frame, players);
  if (recognition.readings.some((seen) => seen)) return recognition;
  return { ...recognition, trouble: recognition.trouble ?? whyNobody(frame.pixels) };
}

/** Answers one request from the page. */
export async function serve(request: Request, reply: (message: Reply) => void): Promise<void> {
  const { id } = request;
  try {
    const recognition = await (request.type === 'load'
      ? load(request.spec, (fraction) => reply({ type: 'progress', id, fraction }))
      : (reading = read(toFrame(request.image, request.timeMs), request.players)));
    reply({ type: 'done', id, recognition });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    reply({ type: 'failed', id, name, message });
  }
}
