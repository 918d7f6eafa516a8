import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter, Route, Routes } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import { walletSlot } from '../../../../src/features/wallet/wallet';
import JourneyMapPage from '../../../../src/games/catch-zone/journey/map/JourneyMapPage';
import {
  failuresOf,
  progressSlot,
  recordStage,
  stageAfter,
  STARS,
} from '../../../../src/games/catch-zone/journey/progress';
import { STAGE_LIST } from '../../../../src/games/catch-zone/journey/stageList';

const MAP = '/games/catch-zone/journey';
const scrolledTo = vi.spyOn(Object.assign(Element.prototype, { scrollIntoView() {} }), 'scrollIntoView');

afterEach(() => Promise.all([progressSlot.clear(), walletSlot.clear()]));

function finish(count: number, stars: readonly (typeof STARS)[number][] = ['finish']) {
  for (const { id } of STAGE_LIST.slice(0, count)) recordStage(id, { stars, points: 100 });
}

function openMap(refused?: string, search = '') {
  render(
    <MemoryRouter initialEntries={[{ pathname: MAP, search, state: { refused } }]}>
      <Routes>
        <Route path={MAP} element={<JourneyMapPage />} />
        <Route path={`${MAP}/1-2`} element="the second stage" />
      </Routes>
    </MemoryRouter>,
  );
  return screen.getAllByTestId('journey-stage');
}

test('stars from different runs add up, and only new ones pay', () => {
  expect(recordStage('2-1', { stars: ['finish', 'hearts'], points: 900 })).toEqual({
    mileage: 250,
    best: 900,
  });
  expect(recordStage('2-1', { stars: ['finish', 'points'], points: 800 })).toEqual({
    mileage: 125,
    best: 900,
  });
  expect(recordStage('2-1', { stars: [], points: 5000 })).toEqual({ mileage: 0, best: 900 });
  expect(progressSlot.get()['2-1'].stars.toSorted()).toEqual(['finish', 'hearts', 'points']);
});

test('failures count until a stage is finished', () => {
  for (let run = 0; run < 3; run++) recordStage('1-1', { stars: [], points: 0 });
  expect(failuresOf(progressSlot.get(), '1-1')).toBe(3);
  finish(1);
  expect(failuresOf(progressSlot.get(), '1-1')).toBe(0);
});

test('a boss is followed by the next world, and the last by nothing', () => {
  expect(['1-6', '5-6', '9-9'].map(stageAfter)).toEqual(['2-1', null, null]);
});

test('one star opens the next stage, and the map opens there', () => {
  finish(6);
  const stages = openMap(undefined, '?input=keys&mode=duel');
  expect(stages.map(({ dataset }) => dataset.locked)).toEqual([
    ...Array(7).fill('false'),
    ...Array(23).fill('true'),
  ]);
  expect(stages[5].dataset).toMatchObject({ stage: '1-6', stars: '1' });
  expect(scrolledTo.mock.contexts.at(-1)).toContainElement(stages[6]);
  expect(screen.getByTestId('next-stage')).toHaveAttribute('href', `${MAP}/2-1?input=keys`);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('Enter plays the next stage', async () => {
  finish(1);
  openMap();
  await userEvent.keyboard('{Enter}');
  expect(screen.getByText('the second stage')).toBeInTheDocument();
});

test('pressing a locked stage says what opens it', async () => {
  await userEvent.click(openMap()[8]);
  expect(screen.getByRole('alert')).toHaveTextContent(/2-3 is still locked.*1-1/);
});

test.each(['9-9', 'constructor'])('the unknown stage %s is explained', (id) => {
  openMap(id);
  expect(screen.getByRole('alert')).toHaveTextContent('no such stage');
});

test('a stage that has opened since it was refused is not called locked', () => {
  finish(1);
  openMap('1-2');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('after the last stage the map leads to missing stars, until there are none', async () => {
  finish(30);
  finish(4, STARS);
  openMap();
  expect(screen.getByTestId('next-stage')).toHaveTextContent('1-5');
  finish(30, STARS);
  expect(await screen.findByText(/earned every star/)).toBeInTheDocument();
});
