import { expect, test } from 'vitest';
import { japan } from '../../../src/games/mileage-run/maps/definitions/japan';
import { actionOf } from '../../../src/games/mileage-run/rules/body';
import { createRunnerStore } from '../../../src/games/mileage-run/store';

const OPTIONS = { seed: 0, seeded: false, speedPercent: 100 };

function playing() {
  const store = createRunnerStore(japan, OPTIONS);
  store.start(OPTIONS);
  store.go();
  const steps = (count: number) => {
    for (let index = 0; index < count; index++) store.step();
    return actionOf(store.getState().run.body);
  };
  return { store, steps };
}

test('looking up is one jump however long it lasts, and looking down slides', () => {
  const { store, steps } = playing();
  store.steerByHead('jump');
  expect([steps(1), steps(60)]).toEqual(['jump', 'run']);
  store.steerByHead('slide');
  expect(steps(1)).toBe('slide');
  expect(store.getState().steeredBy).toEqual([{ head: true, hands: false }]);
});

test('a slide lasts until the last of its keys and fingers lets go', () => {
  const { store, steps } = playing();
  const [first, second] = [store.slide(), store.slide()];
  first();
  first();
  expect(steps(1)).toBe('slide');
  second();
  expect(steps(1)).toBe('run');
});

test('a pause and its countdown stop the run, and a press made then is forgotten', () => {
  const { store, steps } = playing();
  steps(10);
  const { run } = store.getState();
  store.pause();
  store.jump();
  steps(100);
  store.resume();
  steps(100);
  expect(store.getState()).toMatchObject({ run, phase: 'countdown', pauses: 1 });
  store.go();
  expect(steps(1)).toBe('run');
});

test('game over ignores Start for a second', () => {
  const { store, steps } = playing();
  while (store.getState().phase === 'playing') steps(1);
  steps(59);
  store.start(OPTIONS);
  expect(store.getState().phase).toBe('over');
  steps(1);
  store.start(OPTIONS);
  expect(store.getState()).toMatchObject({ phase: 'countdown', run: { hearts: 3, elapsedSteps: 0 } });
});

test('a hand counts only when it moves the traveller during play', () => {
  const { store, steps } = playing();
  const byHand = () => store.getState().steeredBy[0].hands;
  store.steerByHead('jump');
  steps(5);
  const release = store.slide();
  steps(5);
  release();
  expect([steps(60), byHand()]).toEqual(['run', false]);

  store.pause();
  store.jump();
  steps(1);
  store.resume();
  store.jump();
  steps(1);
  store.go();
  expect([steps(1), byHand()]).toEqual(['run', false]);

  store.steerByHead('run');
  steps(1);
  store.steerByHead('jump');
  steps(44);
  // Pressed just before landing, so the jump comes a few steps later.
  store.jump();
  expect([steps(1), byHand()]).toEqual(['jump', false]);
  expect([steps(10), byHand()]).toEqual(['jump', true]);
});
