import { expect, test } from 'vitest';
import { CLOSE_CODES } from '../../src/rooms/protocol.ts';
import { startInMemory } from './memoryPlayer.ts';
import { TALLY } from './tally.ts';

test('another game has seats, a host, kicks, late returns and draining without a rule of its own', async () => {
  const { server, openRoom, wait } = startInMemory(TALLY);
  const [ann, bo, cy, di] = await openRoom(['Ann', 'Bo', 'Cy', 'Di'], { listed: true });
  const [tap, extend] = [{ type: 'tap' }, { type: 'extend' }] as never[];
  expect(server.listed()).toMatchObject([{ hostName: 'Ann', players: 4 }]);
  expect(server.join(ann.ticket.code, { nickname: 'For Catchmind' })).toBe('room-not-found');

  await ann.send({ type: 'kick', playerId: di.view.meId }, { type: 'start' }, ...Array(12).fill(extend));
  await bo.send(tap, tap, extend);
  await bo.cut();
  await wait(60_000);
  expect([di.closeCode, bo.refusals, cy.view.players.length]).toEqual([CLOSE_CODES.kicked, ['not-host'], 2]);

  server.drain(600_000);
  await bo.rejoin();
  await wait(10_000);
  expect(cy.view.phase).toMatchObject({
    kind: 'ended',
    ranking: [{ name: 'Bo', score: 2 }, { rank: 2 }, { rank: 2 }],
  });
  await wait(5000);
  expect([cy.closeCode, server.summary(ann.ticket.code)]).toEqual([
    CLOSE_CODES.serverClosing,
    'room-not-found',
  ]);
});

test('whoever made the room owns it, even if a guest connects first', async () => {
  const { server, newPlayer } = startInMemory();
  const ticket = server.create({ nickname: 'Ann' });
  const [ann, bo] = [newPlayer('Ann', 1), newPlayer('Bo')];
  await bo.join((ticket as { code: string }).code);
  await ann.connect(ticket);
  expect(bo.view).toMatchObject({ hostId: ann.view.meId, ownerId: ann.view.meId });
});
