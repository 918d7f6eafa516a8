import { expect, onTestFinished, test, vi } from 'vitest';
import { standStill } from '../../games/catch-zone/race/rules/strategies.ts';
import { Bot, callApi } from '../catchmind/support/bot.ts';
import { startServer } from '../catchmind/support/server.ts';
import { playUntil, RaceBot } from './raceBot.ts';

/** The server's clock, and the bots', can then be moved on. A ping makes the room meet its deadlines. */
function takeOverClock() {
  const realNow = performance.now.bind(performance);
  let aheadMs = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => realNow() + aheadMs);
  onTestFinished(() => spy.mockRestore());
  return () => void (aheadMs += 250);
}

test('a race on the real server ends with the scores that its pages had, through a reload', async () => {
  const { site } = await startServer();
  const skipAhead = takeOverClock();
  const ann = await RaceBot.enter(site, null, { nickname: 'Ann', settings: { seconds: 30, rounds: 2 } });
  const { code } = ann.ticket;
  expect((await callApi(site, `/rooms/${code}`)).body.game).toBe('race');
  await expect(Bot.join(site, code, 'Cy')).rejects.toThrow('room-not-found');
  const closedTab = await RaceBot.enter(site, code, { nickname: 'Bo' });
  ann.send({ type: 'start' });
  await playUntil([ann, closedTab], () => (closedTab.racer.run?.score ?? 0) > 500, skipAhead);

  await closedTab.room.leave(false);
  const bo = await RaceBot.enter(site, code, { nickname: 'Bo', token: closedTab.ticket.token });
  expect(bo.racer.run!.score).toBeGreaterThan(0);
  bo.steer = standStill;
  await playUntil([ann, bo], () => ann.isIn('scores'), skipAhead);
  const scores = [ann, bo].map(({ racer }) => racer.run!.score);
  ann.send({ type: 'end' });
  await playUntil([ann, bo], () => bo.isIn('ended'), skipAhead);

  expect(bo.view.results!.ranking.map(({ name, score }) => [name, score])).toEqual([
    ['Ann', scores[0]],
    ['Bo', scores[1]],
  ]);
  expect([ann.refusals, bo.refusals]).toEqual([[], []]);
});
