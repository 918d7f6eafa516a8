import { expect, test } from '@playwright/test';
import { startServer } from '../../support/serverProcess.ts';

test('npm run dev serves hot reload and Catchmind on one port', async ({ page }) => {
  const server = await startServer(process.execPath, ['--import', 'tsx', 'src/build/dev.ts', '--port', '0']);
  try {
    const hosts = new Set<string>();
    page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
    const hotReload = page.waitForEvent('console', (message) => message.text() === '[vite] connected.');
    await page.goto(`${server.address}/games/catchmind`);
    await hotReload;
    await page.getByTestId('nickname').fill('Mina', { timeout: 60_000 });
    await page.getByTestId('create-room').click();
    await expect(page.getByTestId('start')).toBeVisible();
    expect([...hosts]).toEqual([new URL(server.address).host]);
  } finally {
    await server.stop();
  }
});
