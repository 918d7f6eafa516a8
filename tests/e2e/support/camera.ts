import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test, type Page } from '@playwright/test';
import { HAS_FACES, NO_FACES, readIndex, TEST_DATA, type Picture } from './cameraData.ts';

/** A picture from the data, and where it stands. Positive is the person's own right, and up. */
export interface Face {
  person?: number;
  series?: number;
  yaw?: number;
  pitch?: number;
  /** The picture's middle in the mirrored preview, 0 to 1. Several faces stand side by side. */
  x?: number;
  y?: number;
  /** At 1 the picture is as high as the frame. */
  scale?: number;
  tilt?: number;
  /** The share of the picture's width to keep, around its middle. */
  keep?: number;
}

export interface Room {
  /** A CSS filter, such as `brightness(0.35)`. */
  filter?: string;
  wall?: string;
  /** The share of each pixel that is random, anew on each frame. */
  noise?: number;
  /** The colour of a small square in the picture's corner. */
  mark?: string;
}

/** Null is an empty room. Several faces are listed left to right in the mirrored preview. */
export type Faces = Face | Face[] | null;

declare global {
  interface Window {
    /** For bots that run inside the page. */
    fakeCamera: {
      /** On the next frame if the faces were preloaded. */
      show(faces: Faces, room?: Room): Promise<void>;
      preload(faces: Face[]): Promise<void>;
      /** Shows a clip's first frame until `afterStart` resolves, then plays it. */
      play(url: string, seconds: number, afterStart: () => Promise<unknown>): Promise<void>;
      clipSeconds(): number;
      isOn(): boolean;
      unplug(): void;
      /** When the newest scene was first drawn. */
      paintedAtMs: number;
      /** The device of each stream handed out. */
      opened: string[];
      devices: string[];
      failure: string | null;
    };
  }
}

export function skipWithoutFaces() {
  test.skip(!HAS_FACES, NO_FACES);
}

/** Replaces the camera with a 640×480 canvas at 30 fps. Call it before `page.goto`. */
export async function installCamera(page: Page, pictures: Picture[], first: Faces) {
  const start = { faces: first, room: {} as Room, failure: null as string | null };
  await page.exposeFunction('fakeCameraStart', () => start);
  await page.exposeFunction('fakeCameraPicture', (key: string) => {
    const found = pictures.find((p) => [p.person, p.series, p.yaw, p.pitch].join() === key);
    if (!found) throw new Error(`No picture has person,series,yaw,pitch = ${key}`);
    return readFileSync(found.path, 'base64');
  });
  await page.addInitScript({ path: fileURLToPath(new URL('cameraInPage.js', import.meta.url)) });
  return {
    async show(faces: Faces, room: Room = {}) {
      Object.assign(start, { faces, room });
      await page.evaluate((scene) => window.fakeCamera?.show(scene.faces, scene.room), { faces, room });
    },
    preload: (faces: Face[]) => page.evaluate((all) => window.fakeCamera.preload(all), faces),
    /** Makes `getUserMedia` fail with this error name, or work again with null. */
    fail: (name: string | null) => void (start.failure = name),
    unplug: () => page.evaluate(() => window.fakeCamera.unplug()),
    isOn: () => page.evaluate(() => window.fakeCamera.isOn()),
  };
}

export type FakeCamera = Awaited<ReturnType<typeof installCamera>>;

/** A camera showing person 1 facing front, or `first`. Skips the test without TEST_DATA, unless `first` is null. */
export function fakeCamera(page: Page, first: Faces = {}) {
  if (first !== null) skipWithoutFaces();
  return installCamera(page, HAS_FACES ? readIndex(join(TEST_DATA, 'head-pose')) : [], first);
}
