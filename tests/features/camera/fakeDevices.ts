import { act, cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { cameraSlot } from '../../../src/features/camera/cameraSettings';
import type { Recognition } from '../../../src/pose/recogniser';
import type { RecogniserSpec, Reply, Request } from '../../../src/pose/worker/protocol';
import { face } from '../../pose/steering/head';

class FakeTrack extends EventTarget {
  live = true;
  muted = false;
  constructor(readonly deviceId: string) {
    super();
  }
  stop = () => void (this.live = false);
  getSettings = () => ({ deviceId: this.deviceId });
}

class FakeWorker extends EventTarget {
  live = true;
  silent = false;
  spec: RecogniserSpec | null = null;
  constructor() {
    super();
    world.workers.push(this);
  }
  terminate = () => void (this.live = false);
  reply = (data: Reply) => this.dispatchEvent(new MessageEvent('message', { data }));
  postMessage(request: Request) {
    const { id } = request;
    if (request.type === 'load') this.reply({ type: 'progress', id, fraction: 0.4 });
    setTimeout(
      () => {
        if (this.silent) return;
        const name = request.type === 'load' ? world.loadError[request.spec.kind] : world.readError;
        if (name) return this.reply({ type: 'failed', id, name, message: name });
        if (request.type === 'load') this.spec = request.spec;
        this.reply({ type: 'done', id, recognition: request.type === 'read' ? world.sees : null });
      },
      request.type === 'load' ? 200 : 10,
    );
  }
}

function freshWorld() {
  return {
    cameras: ['front'],
    cameraError: null as Error | null,
    loadError: {} as Partial<Record<RecogniserSpec['kind'], string>>,
    readError: null as string | null,
    sendsPictures: true,
    sees: { readings: [face()] } as Recognition,
    tracks: [] as FakeTrack[],
    workers: [] as FakeWorker[],
  };
}

/** What the fake camera and worker do next, and what they have been asked for. */
export const world = freshWorld();

export const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

/** Stands in for the camera and the worker, on a fake clock, in every test of the file. */
export function useFakeDevices() {
  beforeEach(() => {
    Object.assign(world, freshWorld());
    vi.useFakeTimers();
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    vi.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
    vi.spyOn(HTMLMediaElement.prototype, 'readyState', 'get').mockImplementation(() =>
      world.sendsPictures ? 4 : 0,
    );
    vi.stubGlobal('Worker', FakeWorker);
    vi.stubGlobal('OffscreenCanvas', Object);
    vi.stubGlobal('createImageBitmap', async () => ({ close() {} }));
    const mediaDevices = Object.assign(new EventTarget(), {
      enumerateDevices: async () =>
        world.cameras.map((id) => ({ kind: 'videoinput', deviceId: id, label: id })),
      async getUserMedia({ video }: { video: { deviceId?: { exact: string } } }) {
        if (world.cameraError) throw world.cameraError;
        const track = new FakeTrack(video.deviceId?.exact ?? world.cameras[0]);
        if (!world.cameras.includes(track.deviceId)) throw new DOMException('', 'OverconstrainedError');
        world.tracks.push(track);
        return { getTracks: () => [track], getVideoTracks: () => [track] };
      },
    });
    Object.defineProperty(navigator, 'mediaDevices', { value: mediaDevices, configurable: true });
  });

  afterEach(async () => {
    cleanup();
    await pass(3000);
    await cameraSlot.clear();
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}
