import { act, renderHook } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { scoresSlot } from '../../../src/features/scores/scores';
import { balanceOf } from '../../../src/features/wallet/ledger';
import { walletSlot } from '../../../src/features/wallet/wallet';
import { aroundTheWorld } from '../../../src/games/mileage-run/maps/aroundTheWorld';
import { japan } from '../../../src/games/mileage-run/maps/definitions/japan';
import type { MapDefinition } from '../../../src/games/mileage-run/maps/mapDefinition';
import { passportSlot } from '../../../src/games/mileage-run/passport/passport';
import { saveRun } from '../../../src/games/mileage-run/passport/saveRun';
import type { Run } from '../../../src/games/mileage-run/rules/state';
import { createRunnerStore } from '../../../src/games/mileage-run/store';
import { useSavedRun } from '../../../src/games/mileage-run/useSavedRun';

const OPTIONS = { seed: 1, seeded: true, speedPercent: 60 };

afterEach(() => Promise.all([scoresSlot, walletSlot, passportSlot].map((slot) => slot.clear())));

/** A run that has just passed its first row of eight coins. */
function underWay(map: MapDefinition) {
  const store = createRunnerStore(map, OPTIONS);
  const { unmount } = renderHook(() => useSavedRun(store));
  store.start(OPTIONS);
  store.go();
  while (store.getState().run.body.x < 21) store.step();
  return { store, unmount };
}

const WAYS_TO_LEAVE: Record<string, (run: ReturnType<typeof underWay>) => void> = {
  Quit: ({ store }) => store.prepare(OPTIONS),
  Restart: ({ store }) => store.start(OPTIONS),
  Back: ({ unmount }) => unmount(),
  'a reload': () => window.dispatchEvent(new Event('pagehide')),
};

describe.each(Object.entries(WAYS_TO_LEAVE))('%s', (_, leave) => {
  test('keeps a map’s mileage, once, and stamps and ranks nothing', () => {
    const run = underWay(japan);
    act(() => leave(run));
    run.unmount();
    expect([balanceOf(walletSlot.get()), passportSlot.get().stamps, scoresSlot.get()]).toEqual([80, {}, []]);
  });

  test('keeps an endless run’s mileage and distance', () => {
    const run = underWay(aroundTheWorld);
    act(() => leave(run));
    expect(balanceOf(walletSlot.get())).toBe(80);
    expect(scoresSlot.get()).toMatchObject([{ board: 'mileage-run/endless', score: 21, level: 1 }]);
  });
});

test('a lost run is paid once, though the page is left afterwards', () => {
  const { store, unmount } = underWay(japan);
  act(() => {
    while (store.getState().phase === 'playing') store.step();
  });
  const { mileage } = store.getState().run;
  unmount();
  expect([balanceOf(walletSlot.get()), passportSlot.get().stamps]).toEqual([mileage, {}]);
});

test('only a clear is ranked: on its own board, by who steered, with its marks', () => {
  const state = createRunnerStore(japan, OPTIONS).getState();
  const save = (changes: Partial<Run>) =>
    saveRun(japan, {
      ...state,
      run: { ...state.run, ...changes },
      steeredBy: [{ head: true, hands: false }],
      pauses: 4,
    });
  expect(save({ outcome: 'hearts', mileage: 900 }).score).toBeNull();
  const { score } = save({ outcome: 'cleared', mileage: 500 });
  expect(save({ outcome: 'cleared', mileage: 1 })).toMatchObject({ score: { score: 1001 }, best: score });
  expect(score).toMatchObject({
    board: 'mileage-run/japan',
    input: 'camera',
    level: 2,
    marks: ['relaxed', 'seeded', 'paused'],
  });
});
