import { act, render, renderHook, screen } from '@testing-library/react';
import { Profiler } from 'react';
import { MemoryRouter } from 'react-router';
import { afterEach, expect, test } from 'vitest';
import { scoresSlot } from '../../../src/features/scores/scores';
import { LiveHud } from '../../../src/games/mileage-run/components/live';
import { MissingPoses } from '../../../src/features/play/MissingPoses';
import { japan } from '../../../src/games/mileage-run/maps/definitions/japan';
import { saveRun } from '../../../src/games/mileage-run/passport/saveRun';
import { splitLayers } from '../../../src/games/mileage-run/render/artwork';
import { createRunnerStore } from '../../../src/games/mileage-run/store';
import { RESULTS } from '../../../src/games/mileage-run/components/samples';
import { useSteering } from '../../../src/games/mileage-run/useSteering';
import { createStagedHead } from '../../../src/pose/input/stagedHead';

const PLAN = { seed: 0, seeded: false, speedPercent: 100 };

afterEach(async () => {
  await scoresSlot.clear();
});

test('the HUD renders when a figure changes, not on every step', () => {
  const store = createRunnerStore(japan, PLAN);
  store.start(PLAN);
  store.go();
  let renders = 0;
  render(
    <Profiler id="hud" onRender={() => renders++}>
      <LiveHud store={store} />
    </Profiler>,
  );
  for (let index = 0; index < 65; index++) act(() => store.step());
  const values = ['distance', 'timer', 'hearts', 'mileage'].map((id) => screen.getByTestId(id).dataset.value);
  expect(values).toEqual(['6', String(japan.timeLimit - 1), '3', '0']);
  expect(renders).toBeLessThan(10);
});

test('a model that knows no down is named, and the slide is taught by key instead', () => {
  const { Provider } = createStagedHead({
    status: 'tracking',
    poses: ['center', 'up'],
    modelName: 'Class 3B',
  });
  render(
    <Provider>
      <MissingPoses needed={['up', 'down']} />
    </Provider>,
    { wrapper: MemoryRouter },
  );
  expect(screen.getByRole('alert')).toHaveTextContent('“Class 3B” has no class for looking down');
  expect(renderHook(() => useSteering(true), { wrapper: Provider }).result.current).toEqual({
    jump: 'head',
    slide: 'keys',
  });
});

test('only a clear is ranked: on its own board, by who steered, with its marks', () => {
  const state = {
    ...createRunnerStore(japan, { seed: 1, seeded: true, speedPercent: 60 }).getState(),
    steeredBy: { head: true, hands: false },
    pauses: 4,
  };
  saveRun(japan, RESULTS.hearts, state);
  expect(saveRun(japan, RESULTS.cleared, state).isBest).toBe(true);
  expect(saveRun(japan, { ...RESULTS.cleared, mileage: 1 }, state).isBest).toBe(false);
  expect(scoresSlot.get()).toHaveLength(2);
  expect(scoresSlot.get()[0]).toMatchObject({
    board: 'mileage-run/japan',
    input: 'camera',
    level: 2,
    marks: ['relaxed', 'seeded', 'paused'],
  });
});

test('a background splits into one picture for each layer, which all keep its definitions', () => {
  const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
  const [sky, trees] = splitLayers(
    svg(
      '<defs><g id="leaf"/></defs><g data-depth="0" id="sun"/><g data-depth="0.4" data-top="300" id="oak"/>',
    ),
  );
  expect([sky.depth, sky.top, trees.depth, trees.top]).toEqual([0, 0, 0.4, 300]);
  expect(trees.picture).toMatch(/leaf.*oak/);
  expect(trees.picture).not.toContain('sun');
  expect(() => splitLayers(svg('<g/>'))).toThrow(/data-depth/);
});
