import { expect } from '@playwright/test';
import { Bot, startDrawing } from '../../server/catchmind/support/bot.ts';
import { BLACK, expectColor } from './support/canvas.ts';
import { test, WORD } from './support/room.ts';
import { slowNetwork } from './support/slowNetwork.ts';

const PATIENT = { timeout: 120_000 };

test('a drawing at the size limit arrives at 200 kbit/s on one socket, and its picture at 400 kbit/s, once', async ({
  device,
  bots,
  baseURL,
}) => {
  const host = await Bot.create(baseURL!, 'Host', { roundSeconds: 180 });
  bots.push(host, await Bot.join(baseURL!, host.code, 'Guest'));
  const line = await slowNetwork(baseURL!, 200);
  try {
    const page = await device({ baseURL: line.address });
    await page.goto(`/games/catchmind/${host.code}`);
    await page.getByTestId('nickname').fill('Slow');
    await startDrawing(host, [], [WORD]);
    for (let stroke = 0; stroke < 250; stroke++) {
      const points = Array.from({ length: 200 }, (_, at) => [
        80 + at * 10,
        100 + stroke * 5 + (at % 2) * 8,
      ]).flat();
      host.draw({ op: 'start', color: 3, width: 5, points });
    }
    await host.settled();

    await page.getByTestId('join-room').click();
    await expect(page.getByTestId('hint')).toBeVisible(PATIENT);
    await expectColor(page, 510, 337, BLACK);
    const drawingBytes = line.bytes;
    expect([line.webSockets, drawingBytes > 400_000]).toEqual([1, true]);

    // The game ends while the page is away, and the host moves on, so the picture has to be fetched.
    await page.goto('about:blank');
    host.send({ type: 'end' });
    host.send({ type: 'lobby' });
    await host.phase('lobby');
    Object.assign(line, { kbitPerSecond: 400, bytes: 0 });
    await page.goto(`/games/catchmind/${host.code}`);
    await expect(page.getByTestId('keepsake').getByRole('img')).toBeVisible(PATIENT);
    expect([line.webSockets, line.bytes < 1.2 * drawingBytes]).toEqual([2, true]);
  } finally {
    line.close();
  }
});
