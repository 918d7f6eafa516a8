import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';

function ageGroup(age: string) {
  const years = Number(/\d+/.exec(age)?.[0]);
  return years < 20 ? 'Under 20' : years < 50 ? '20 to 49' : '50 and over';
}

/** Hands each portrait, on a grey 640×480 frame, to a second copy of the page's worker, for up to three frames. */
export async function facesFound(page: Page, folder: string) {
  const { data } = Papa.parse<{ file: string; age: string; group: string }>(
    readFileSync(join(folder, 'index.csv'), 'utf8'),
    {
      header: true,
      skipEmptyLines: true,
    },
  );
  const workerUrl = page.workers()[0].url();
  await page.evaluate(() => window.fakeCamera.unplug());
  const found = await page.evaluate(
    async (it) => {
      const worker = new Worker(it.workerUrl, { type: 'module' });
      const call = (command: object) =>
        new Promise<{ readings: unknown[] }>((resolve, reject) => {
          worker.onmessage = ({ data: reply }) => {
            if (reply.type === 'done') resolve(reply.recognition);
            if (reply.type === 'failed') reject(new Error(reply.message));
          };
          worker.postMessage({ ...command, id: 0 });
        });
      let timeMs = 0;
      async function read(width: number, height: number, portrait?: ImageBitmap) {
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.fillStyle = '#808080';
        context.fillRect(0, 0, width, height);
        if (portrait)
          context.drawImage(portrait, (width - portrait.width) / 2, (height - portrait.height) / 2);
        const image = context.canvas.transferToImageBitmap();
        const { readings } = await call({
          type: 'read',
          image,
          timeMs: (timeMs += 33),
          places: { count: 1 },
        });
        image.close();
        return readings[0] !== null;
      }

      await call({ type: 'load', spec: { kind: 'face' } });
      const results = [];
      for (const base64 of it.portraits) {
        const portrait = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
        );
        // A picture of another shape makes the tracker forget where the last face was.
        await read(48, 64);
        let seen = false;
        for (let frame = 0; frame < 3 && !seen; frame++) seen = await read(640, 480, portrait);
        results.push(seen);
      }
      return results;
    },
    { workerUrl, portraits: data.map(({ file }) => readFileSync(join(folder, file), 'base64')) },
  );
  const tally = (name: string, belongs: (row: (typeof data)[number]) => boolean) => {
    const among = found.filter((_, at) => belongs(data[at]));
    return { name, count: among.length, found: among.filter(Boolean).length };
  };
  return [
    tally('Everyone', () => true),
    ...[...new Set(data.map(({ age }) => ageGroup(age)))]
      .sort()
      .map((name) => tally(name, ({ age }) => ageGroup(age) === name)),
    ...[...new Set(data.map(({ group }) => group))]
      .sort()
      .map((name) => tally(name.replace('_', ' or '), ({ group }) => group === name)),
  ];
}
