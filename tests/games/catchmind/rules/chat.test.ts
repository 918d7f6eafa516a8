import { expect, test } from 'vitest';
import { drawingRoom, PlayRoom } from './playRoom.ts';

test('a wrong guess is seen by all, and a sentence is chat', () => {
  const room = drawingRoom();
  room.say('bo', 'lion');
  room.say('bo', 'what on earth is <b>that</b>');
  expect(room.said('cy')).toMatchObject([
    { kind: 'wrong', name: 'bo', text: 'lion' },
    { kind: 'chat', text: 'what on earth is <b>that</b>' },
  ]);
});

test('a correct guess shows its text only to those who have the word', () => {
  const room = drawingRoom();
  room.say('bo', 'Tiger!');
  room.say('cy', 'tiger');
  const texts = (id: string) => room.said(id).map(({ text }) => text);
  expect(texts('ann')).toEqual(['Tiger!', 'tiger']);
  expect(texts('bo')).toEqual(['Tiger!', 'tiger']);
  expect(room.said('di')).toMatchObject(Array(2).fill({ kind: 'correct', text: null, points: 40 }));
  expect(room.phase('drawing', 'bo').word).toEqual({ text: 'tiger', meaning: null });
  expect(room.phase('drawing', 'di').word).toBeNull();
});

test("a solver's chat reaches only those who have the word, and scores nothing more", () => {
  const room = drawingRoom();
  room.say('bo', 'tiger');
  room.say('bo', 'tiger');
  expect(room.said('ann').at(-1)).toMatchObject({ kind: 'chat', text: 'tiger', solversOnly: true });
  expect(room.said('cy')).toHaveLength(1);
  expect(room.scores.bo).toBe(40);
});

test('the sender of a close guess is told, and others see it masked', () => {
  const room = drawingRoom();
  room.say('bo', 'tigor');
  expect(room.said('bo')).toMatchObject([{ text: 'tigor', near: 'close' }]);
  expect(room.said('cy')).toMatchObject([{ text: null, near: 'close' }]);
});

test('either language is accepted, unless the host requires one', () => {
  const room = new PlayRoom(['ann', 'bo'], { language: 'ko' });
  expect(room.draw()).toMatch(/^[가-힣 ]+$/);
  const { answer } = room.state.phase;
  room.say(
    'bo',
    answer.accepted.find((form) => /^[a-z]/i.test(form)),
  );
  expect(room.scores.bo).toBe(40);

  const lesson = drawingRoom(['호랑이', 'tiger'], { language: 'en', requireLanguage: true });
  expect(lesson.phase('drawing', 'ann').word).toEqual({ text: 'tiger', meaning: '호랑이' });
  lesson.say('bo', '호랑이');
  expect(lesson.said('bo')).toMatchObject([{ kind: 'wrong', near: 'other-language' }]);
  expect(lesson.said('cy')).toMatchObject([{ text: null, near: 'close' }]);
});

test('a lesson names its language only for a word that has a form in it, and counts those that have none', () => {
  const rule = { language: 'en', requireLanguage: true } as const;
  expect(drawingRoom(['호랑이', 'tiger'], rule).phase('drawing', 'bo').hint.language).toBe('en');
  const room = drawingRoom(['호랑이', '虎'], rule);
  expect(room.phase('drawing', 'bo').hint.language).toBeNull();
  expect(room.view('bo').ownWordsWithout).toEqual({ en: 1, ko: 0 });
});

test('the hint of a right-to-left word says so before any letter shows', () => {
  expect(drawingRoom(['גמל']).phase('drawing', 'bo').hint).toMatchObject({
    cells: [null, null, null],
    rightToLeft: true,
  });
  expect(drawingRoom(['camel', 'גמל']).phase('drawing', 'bo').hint.rightToLeft).toBe(false);
});

test('the drawer cannot chat until the round is over', () => {
  const room = drawingRoom();
  expect(room.say('ann', 'it has stripes')).toBe('drawer-cannot-chat');
  room.wait(60_000);
  expect(room.say('ann', 'it had stripes')).toBeNull();
});

test('a host who watches never draws, sees the word, scores or holds up a round', () => {
  const room = new PlayRoom(['ann', 'bo', 'cy'], { rounds: 1 });
  expect(room.send('bo', { type: 'role', role: 'watch' })).toBe('not-host');
  room.send('ann', { type: 'role', role: 'watch' });
  const word = room.draw();
  expect(room.drawer).toBe('bo');
  expect(room.phase('drawing', 'ann').word).toBeNull();
  room.say('ann', word);
  expect(room.said('cy')).toMatchObject([{ kind: 'chat', text: null }]);
  room.say('cy', word);
  expect(room.said('ann').at(-1)).toMatchObject({ kind: 'correct', text: null });
  room.waitForDeadline();
  expect(room.phase('ended').ranking.map(({ name }) => name)).toEqual(['bo', 'cy']);
});

test('a message is at most 100 characters, and not blank', () => {
  const room = new PlayRoom(['ann']);
  expect(room.say('ann', '🐯'.repeat(100))).toBeNull();
  expect(room.say('ann', '가'.normalize('NFD').repeat(100))).toBeNull();
  expect(room.say('ann', 'a'.repeat(101))).toBe('message-too-long');
  expect(room.say('ann', ' \u3164\u200b\n')).toBe('message-empty');
});

test('a sixth message within three seconds is refused', () => {
  const room = new PlayRoom(['ann', 'bo']);
  for (let count = 0; count < 5; count++) expect(room.say('ann', 'hello')).toBeNull();
  room.wait(2999);
  expect([room.say('ann', 'hello'), room.say('bo', 'hello')]).toEqual(['too-fast', null]);
  room.wait(1);
  expect(room.say('ann', 'hello')).toBeNull();
});

test('after ten wrong guesses a player may guess once every two seconds, until the next round', () => {
  const room = drawingRoom();
  for (let count = 0; count < 10; count++) {
    room.wait(1000);
    expect(room.say('cy', 'lion')).toBeNull();
  }
  room.wait(1999);
  expect([room.say('cy', 'tiger'), room.say('cy', 'this is too hard')]).toEqual(['guess-too-fast', null]);
  room.wait(1);
  expect([room.say('cy', 'lion'), room.say('cy', 'bear')]).toEqual([null, 'guess-too-fast']);
  room.draw();
  expect([room.say('cy', 'lion'), room.say('cy', 'bear')]).toEqual([null, null]);
});

test('profanity is refused while the filter is on, but never a right answer', () => {
  const room = drawingRoom(['ass', 'donkey']);
  expect([room.say('bo', 'shit'), room.say('bo', 'Ass!')]).toEqual(['profanity', null]);
  expect(room.scores.bo).toBe(40);
  room.send('ann', { type: 'settings', settings: { profanityFilter: false } });
  expect(room.say('cy', 'shit')).toBeNull();
});

test('the name of a listed room is filtered even when its chat is not', () => {
  const room = new PlayRoom(['ann'], { profanityFilter: false, name: 'shit' });
  expect(room.send('ann', { type: 'settings', settings: { listed: true } })).toBe('profanity');
  expect(room.send('ann', { type: 'settings', settings: { name: 'x'.repeat(31) } })).toBe(
    'room-name-too-long',
  );
});

test('the room remembers the latest hundred messages', () => {
  const room = new PlayRoom(['ann']);
  for (let count = 1; count <= 120; count++) {
    room.wait(1000);
    room.say('ann', `${count}`);
  }
  expect(room.said('ann')).toHaveLength(100);
  expect(room.said('ann')[0].text).toBe('21');
});
