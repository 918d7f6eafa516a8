import { act, fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomServerContext } from '../../../../src/features/rooms/connection/useRoomServer';
import { RaceScreens } from '../../../../src/games/catch-zone/race/RaceScreens';
import { resultTables } from '../../../../src/games/catch-zone/race/results/resultTables';
import { stageRace, type Staging } from '../../../../src/games/catch-zone/race/stories/stageRace';

async function show(staging: Staging) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  vi.stubGlobal('scrollTo', () => undefined);
  const staged = await stageRace({ players: 3, viewer: 'guest', ...staging });
  const { room, rooms } = staged;
  onTestFinished(() => {
    room.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  render(
    <RoomServerContext value={rooms.server}>
      <MemoryRouter>
        <RaceScreens room={room} />
      </MemoryRouter>
    </RoomServerContext>,
  );
  const wait = (ms: number) =>
    act(async () => {
      for (let left = ms; left > 0; left -= 250) {
        rooms.clock.advance(250);
        await vi.advanceTimersByTimeAsync(250);
      }
    });
  await wait(250);
  return { ...staged, wait };
}

const press = (code: string) =>
  ['keyDown', 'keyUp'].forEach((type) => fireEvent[type as 'keyDown'](window, { code }));
const basket = () => screen.getByTestId('basket').dataset.zone;

test('the basket follows the keys in the lobby, until the host allows heads only', async () => {
  const { bots, wait } = await show({});
  press('KeyA');
  expect(basket()).toBe('left');
  await act(() => bots[0].send({ type: 'settings', settings: { hands: false } }));
  press('KeyD');
  expect(basket()).toBe('left');
  fireEvent.click(screen.getByTestId('ready'));
  await wait(250);
  expect(screen.getByTestId('plan')).toHaveTextContent('2 rounds of 30 s. 2 of 3 ready.');
});

test('over plain http the lobby says what still works', async () => {
  vi.stubGlobal('isSecureContext', false);
  await show({});
  expect(screen.getByTestId('no-camera')).toHaveTextContent('Keys and touch still work');
});

test('moves that a dead line held for too long cost their points, and the page says why', async () => {
  const { rooms, wait, bots, room } = await show({ scene: 'countdown' });
  await wait(7000);
  rooms.network.sockets[0].stall();
  for (const code of ['KeyA', 'KeyD', 'KeyA', 'KeyS']) {
    press(code);
    await wait(2000);
  }
  rooms.network.sockets[0].cut();
  await wait(1000);
  expect(screen.getByTestId('correction')).toHaveTextContent('over 5 seconds late');
  await act(() => bots[0].send({ type: 'pause', paused: true }));
  await wait(1500);
  expect(screen.getByText('The host paused the race')).toBeInTheDocument();
  const shown = Number(screen.getByTestId('score').dataset.value);
  await act(() => bots[0].send({ type: 'end' }));
  await wait(6000);
  const { results, meId } = room.store.getState().view!;
  expect(results!.ranking.find(({ playerId }) => playerId === meId)!.score).toBe(shown);
});

test('the watching host sees all forty under their teams’ totals', async () => {
  await show({ scene: 'racing', viewer: 'projector', players: 40, teams: 4 });
  const sum = (testId: string) =>
    screen.getAllByTestId(testId).reduce((all, row) => all + Number(row.dataset.value), 0);
  expect(screen.getAllByTestId('standing')).toHaveLength(40);
  expect(sum('team-total')).toBe(sum('standing'));
  expect(sum('standing')).toBeGreaterThan(0);
});

test('the CSV has each round, a gap for a missed one, and the teams', () => {
  const ranking = [{ playerId: 'a', name: 'Ann', score: 300, rank: 1, team: 1, roundScores: [null, 300] }];
  const teams = [{ team: 1, score: 300, rank: 1, size: 1 }];
  expect(resultTables({ gameNumber: 1, cause: 'game-over', rounds: 2, ranking, teams }, 'en')).toEqual([
    [
      ['Rank', 'Name', 'Points', 'Team', 'Round 1', 'Round 2'],
      [1, 'Ann', 300, 'Blue team', '', 300],
    ],
    [
      ['Rank', 'Team', 'Points', 'Players'],
      [1, 'Blue team', 300, 1],
    ],
  ]);
});
