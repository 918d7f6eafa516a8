import { expect, test, type Page } from '@playwright/test';
import { fakeCamera, type Face } from '../support/camera.ts';
import { installFrameClock } from '../support/frameClock.ts';
import { attributes, playAs, playUntil, startHeld, type Style } from './player.ts';
import { expectPhase, valueOf } from '../support/game.ts';

async function startByFace(page: Page, query: string, ...styles: Style[]) {
  const people = styles.map((_, player) => ({ person: player + 3 }));
  const camera = await fakeCamera(page, people.length > 1 ? people : people[0]);
  await page.goto(`/games/catch-zone?input=camera&${query}`);
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking', { timeout: 60_000 });
  await camera.preload(people.flatMap((person) => [-45, 0, 45].map((yaw) => ({ ...person, yaw }))));
  await playAs(page, 'face', ...styles);
  await page.getByTestId('start').click();
  return camera;
}

test('a face alone steers to 1000 points, and nothing is asked of any other host', async ({
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await startByFace(page, 'seed=2', 'best');
  await expect.poll(() => valueOf(page, 'score'), { timeout: 90_000 }).toBeGreaterThanOrEqual(1000);
  await expectPhase(page, 'playing');
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(`${baseURL}/`))).toEqual([]);
});

test('turning into a bomb ends the game, on the camera’s leaderboard', async ({ page }) => {
  await startByFace(page, 'seed=2', 'best');
  await expect.poll(() => valueOf(page, 'score'), { timeout: 60_000 }).toBeGreaterThan(0);
  await playAs(page, 'face', 'bomb');
  await expect(page.getByTestId('game')).toHaveAttribute('data-cause', 'bomb', { timeout: 90_000 });
  await expect(page.getByText('You caught a bomb')).toBeVisible();
  await expect(page.locator('[data-input=camera]').getByTestId('score-row')).toHaveCount(1);
});

test('an empty chair pauses, and two misses end the game after it', async ({ page }) => {
  const camera = await startByFace(page, 'seed=4', 'dodge');
  await expectPhase(page, 'countdown');
  await camera.show(null);
  await expect(page.getByRole('heading', { name: 'We lost sight of you' })).toBeVisible();
  await expect(page.getByTestId('item')).toHaveCount(0);
  expect(await valueOf(page, 'misses')).toBe(0);

  await camera.show({ person: 3 });
  await expect(page.getByTestId('camera')).toHaveAttribute('data-status', 'tracking');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByTestId('game')).toHaveAttribute('data-cause', 'misses');
  await expect(page.getByText('You missed two fruit')).toBeVisible();
});

test('two faces side by side play a duel, each in their own lanes', async ({ page }) => {
  await startByFace(page, 'seed=4&mode=duel', 'dodge', 'best');
  await expect.poll(() => valueOf(page, 'score', 1), { timeout: 60_000 }).toBeGreaterThanOrEqual(200);
  await expect(page.locator('[data-player="1"]').getByText('Out!')).toBeVisible();
  await playAs(page, 'face', 'dodge', 'dodge');
  await expect(page.getByRole('heading', { name: 'Player 2 wins!' })).toBeVisible({ timeout: 60_000 });
  expect(await valueOf(page, 'score', 0)).toBe(0);
});

test('four faces side by side steer their own baskets, and one that leaves stops nobody', async ({
  page,
}) => {
  const YAWS = { left: -30, center: 0, right: 30 };
  const facing = (zones: string): Face[] =>
    zones.split(' ').map((zone, index) => ({
      person: index + 3,
      yaw: YAWS[zone as keyof typeof YAWS],
      x: (index + 0.5) / 4,
      y: 0.6,
      scale: 0.5,
      keep: 0.5,
    }));
  const camera = await fakeCamera(page, facing('center center center center'));
  await installFrameClock(page);
  const slowly = { timeout: 60_000 };
  async function expectSteering(zones: string, watchers: Face[] = []) {
    await camera.show([...watchers, ...facing(zones)]);
    await expect.poll(() => attributes(page, 'basket', 'zone'), slowly).toBe(zones);
  }

  await page.goto('/games/catch-zone?input=camera&mode=party&players=4');
  await expect.poll(() => attributes(page, 'member', 'control'), slowly).toBe('face face face face');
  await expect(page.locator('[data-testid=face-ring][visibility=visible]')).toHaveCount(4);
  await startHeld(page);
  await expectSteering('left center right center');
  await expectSteering('center right center left', [{ person: 1, x: 0.5, y: 0.22, scale: 0.36, keep: 0.5 }]);

  await camera.show(facing('center center left right').slice(1));
  await expect(page.locator('[data-player="1"]').getByLabel('Face not in view')).toBeVisible(slowly);
  await expect.poll(() => attributes(page, 'basket', 'zone'), slowly).toBe('center center left right');
  await playUntil(page, '[data-testid=timer][data-value="57"]');
  await expectSteering('right center center center');
});
