import { expect, test } from '@playwright/test';
import { startHeld } from '../catch-zone/player.ts';
import { fakeCamera } from '../support/camera.ts';
import { expectPhase, valueOf } from '../support/game.ts';
import { FRAME_STEPS, movesFor, openStage, playFrames } from './stagePlayer.ts';

const YAW = { left: -45, center: 0, right: 45 };

test.use({ viewport: { width: 360, height: 640 } });

test('a face clears the first stage, is paid for three stars, and goes on to the second', async ({
  page,
}) => {
  test.slow();
  const moves = await movesFor('1-1');
  const camera = await fakeCamera(page, { person: 3 });
  await openStage(page, '1-1', 'input=camera');
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking', { timeout: 60_000 });
  await camera.preload(Object.values(YAW).map((yaw) => ({ person: 3, yaw })));
  await startHeld(page);

  // The clock waits for each turn of the head, so that a slow machine plays the same run.
  let from = 0;
  for (const { step, zone } of moves) {
    from = await playFrames(page, [], { from, to: Math.round(step / FRAME_STEPS) + 1 });
    await camera.show({ person: 3, yaw: YAW[zone] });
    await expect(page.getByTestId('basket')).toHaveAttribute('data-zone', zone);
  }
  await playFrames(page, [], { from });
  await camera.show({ person: 3 });
  await expect(page.getByTestId('game')).toHaveAttribute('data-cause', 'cleared');
  await expect(page.locator('[data-testid=star][data-won]')).toHaveCount(3);
  expect(await valueOf(page, 'stage-pay')).toBe(300);

  await page.getByRole('button', { name: 'Next stage' }).click();
  await expect(page).toHaveURL(/journey\/1-2\?input=camera$/);
  await expectPhase(page, 'ready');
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking');
  expect(await page.evaluate(() => window.fakeCamera.opened)).toHaveLength(1);
});
