import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import { InstallButton } from '../../../src/features/offline/InstallButton';
import { OfflineLayer } from '../../../src/features/offline/OfflineLayer';

afterEach(() => vi.restoreAllMocks());

function open(path: string) {
  render(
    <MemoryRouter initialEntries={[path]}>
      <OfflineLayer />
      <InstallButton />
    </MemoryRouter>,
  );
}

function setOnline(online: boolean) {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(online);
  act(() => void dispatchEvent(new Event(online ? 'online' : 'offline')));
}

test('the home page says so while there is no connection', () => {
  open('/');
  setOnline(false);
  expect(screen.getByRole('status')).toHaveTextContent('You are offline');
  setOnline(true);
  expect(screen.queryByRole('status')).toBeNull();
});

test('the notice can be closed', async () => {
  open('/');
  setOnline(false);
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(screen.queryByRole('status')).toBeNull();
});

test('no notice covers a game', () => {
  open('/games/catch-zone');
  setOnline(false);
  expect(screen.queryByRole('status')).toBeNull();
});

test("the browser's offer to install waits for our button, and is used once", async () => {
  open('/');
  expect(screen.queryByRole('button')).toBeNull();
  const offer = Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt: vi.fn() });
  act(() => void dispatchEvent(offer));
  expect(offer.defaultPrevented).toBe(true);
  await userEvent.click(screen.getByRole('button', { name: 'Install' }));
  expect(offer.prompt).toHaveBeenCalledOnce();
  expect(screen.queryByRole('button')).toBeNull();
});
