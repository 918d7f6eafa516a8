import { expect, test } from 'vitest';
import { startServer } from '../catchmind/support/server.ts';
import { Protocol1Client, request } from './client.ts';

const STROKE = { op: 'start', color: 3, width: 6, points: [10, 10, 20, 30] };
const ACTION = { kind: 'stroke', color: 3, width: 6, points: [10, 10, 20, 30, 40, 50] };

test('a client of protocol 1 plays a whole game, and is sent nothing that it does not know', async () => {
  const { site } = await startServer();
  expect((await request(site, '')).body).toMatchObject({
    service: 'catchmind',
    protocol: 1,
    inviteOrigin: null,
  });
  const ann = await Protocol1Client.enter(site, '/rooms', { nickname: 'Ann', settings: { listed: true } });
  const { code } = ann.ticket;
  const join = (nickname: string, token?: string) =>
    Protocol1Client.enter(site, `/rooms/${code}/seats`, { nickname, token });
  const [bo, cy] = [await join('Bo'), await join('Cy')];
  expect(ann.ticket).toMatchObject({
    address: null,
    reservation: { room: { name: 'catchmind', roomId: code, processId: 'socket' } },
  });
  const summary = { code, name: '', hostName: 'Ann', language: 'en', players: 3 };
  expect((await request(site, '/rooms')).body).toEqual({
    rooms: [{ ...summary, playing: false, full: false, locked: false }],
  });

  ann.send({ type: 'words', offset: 0, total: 1, words: [['tiger']] });
  ann.send({ type: 'start' });
  ann.send({ type: 'start' });
  expect((await ann.phase('choosing')).choices).toEqual([{ text: 'tiger', meaning: null }]);
  ann.send({ type: 'choose', index: 0 });
  await ann.phase('drawing');
  const { turn } = ann.view;
  ann.send({ type: 'draw', turn, op: STROKE });
  ann.send({ type: 'draw', turn, op: { op: 'more', points: [40, 50] } });
  await ann.settled();
  bo.send({ type: 'say', text: 'tiger' });
  await cy.until(() => cy.view.players[1].solved);
  expect(cy.received('draw')[0]).toEqual({ type: 'draw', turn, op: STROKE });
  expect(cy.received('chat').at(-1).entry).toMatchObject({ kind: 'correct', name: 'Bo', text: null });

  await cy.room.leave(false);
  await ann.until(() => !ann.view.players[2].connected);
  const back = await join('Cy', cy.ticket.token);
  expect(back.messages[0]).toMatchObject({
    type: 'welcome',
    view: { meId: cy.view.meId, hostId: ann.view.meId, round: 1, phase: { kind: 'drawing', word: null } },
    drawing: { actions: [ACTION], undone: [], points: 3 },
  });

  ann.send({ type: 'end' });
  ann.send({ type: 'draw', turn, op: STROKE });
  const { ranking, gallery } = await back.phase('ended');
  expect(ranking.map(({ name, rank }) => `${rank} ${name}`)).toEqual(['1 Bo', '2 Ann', '3 Cy']);
  expect(gallery).toEqual([{ round: 1, word: 'tiger', drawerName: 'Ann' }]);
  back.send({ type: 'picture', round: 1 });
  await Promise.all([ann.settled(), back.settled()]);
  expect(back.received('picture')).toEqual([{ type: 'picture', round: 1, actions: [ACTION] }]);
  expect(ann.received('refused')).toEqual([
    { type: 'refused', reason: 'wrong-phase', request: 'start' },
    { type: 'refused', reason: 'not-your-turn', request: 'draw' },
  ]);

  ann.send({ type: 'kick', playerId: bo.view.meId });
  expect(await bo.until(() => bo.closeCode)).toBe(4101);
  await expect(join('Bo', bo.ticket.token)).rejects.toThrow('kicked');
  await join('Cy', cy.ticket.token);
  expect(await back.until(() => back.closeCode)).toBe(4102);
  expect([ann, bo, cy, back].flatMap((client) => client.unknown)).toEqual([]);
});
