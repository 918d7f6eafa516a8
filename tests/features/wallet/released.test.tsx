import { beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../../src/features/saved-data/backup';
import { balanceOf, owns } from '../../../src/features/wallet/ledger';

const PILOT = { key: 'outfit/pilot', price: 1000 };

/** Mileage Run's passport as the first release wrote it. */
const released = (home: number) => ({
  version: 1,
  data: {
    stamps: {},
    skipped: [],
    earned: { home, school: 200 },
    purse: 'home',
    bought: { pilot: 1000 },
    wearing: 'pilot',
  },
});
const fileOf = (passport: unknown) =>
  new Blob([
    JSON.stringify({ format: 'catch-arcade-backup', version: 1, parts: { 'mileage-run': passport } }),
  ]);

/** A fresh page load, of the wallet alone. */
async function visit() {
  vi.resetModules();
  const wallet = await import('../../../src/features/wallet/wallet');
  const parts = async () => [
    (await import('../../../src/games/mileage-run/passport/passport')).passportSlot,
    wallet.walletSlot,
  ];
  return { ...wallet, parts, balance: () => balanceOf(wallet.walletSlot.get()) };
}

beforeEach(() => localStorage.clear());

test('stored mileage and outfits are in the wallet before Mileage Run is ever opened, once', async () => {
  localStorage.setItem('catch-arcade:mileage-run', JSON.stringify(released(1500)));
  const first = await visit();
  expect([first.balance(), owns(first.walletSlot.get(), PILOT)]).toEqual([700, true]);
  first.earn(30);
  expect((await visit()).balance()).toBe(730);
});

test('a backup from the first release adds only what the wallet has not seen, whenever and however often it comes', async () => {
  localStorage.setItem('catch-arcade:mileage-run', JSON.stringify(released(1500)));
  const page = await visit();
  page.earn(30);
  for (const [home, balance] of [
    [1500, 730],
    [1600, 830],
    [1600, 830],
    [1200, 830],
  ]) {
    expect(await importBackup(fileOf(released(home)), await page.parts())).toBe('imported');
    expect(page.balance()).toBe(balance);
  }
});

test('clearing empties the wallet for good, and an export brings all of it back', async () => {
  const page = await visit();
  await importBackup(fileOf(released(1500)), await page.parts());
  page.earn(30);
  expect([page.reward('star', 100), page.reward('star', 100)]).toEqual([100, 0]);
  expect([page.buy({ key: 'basket/a', price: 800 }), page.buy({ key: 'basket/b', price: 31 })]).toEqual([
    true,
    false,
  ]);
  const file = await exportBackup(await page.parts());
  for (const part of await page.parts()) await part.clear();

  const next = await visit();
  expect(next.balance()).toBe(0);
  next.earn(5);
  await importBackup(file, await next.parts());
  expect(next.balance()).toBe(35);
});

test('a visit that earns nothing stores nothing', async () => {
  await (await visit()).parts();
  expect(localStorage).toHaveLength(0);
});
