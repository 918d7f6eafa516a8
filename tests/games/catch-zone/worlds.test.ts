import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { notes, onRoots, type WorldMusic } from '../../../src/games/catch-zone/worlds/notation';
import { WORLD_IDS, worldAtLevel } from '../../../src/games/catch-zone/worlds/worldIds';

const EIGHTHS_PER_BAR = { orchard: 8, coast: 6, market: 8, peak: 6, orbit: 8 };

test('notes are read by name, and a wrong one is named', () => {
  expect(notes('C4 . | F#5\n Bb3')).toEqual([60, 0, 78, 58]);
  expect(onRoots('C3 A2', '0 . 7')).toEqual([48, 0, 55, 45, 0, 52]);
  expect(() => notes('C4 H2')).toThrow('"H2" is not a note');
});

test.each(WORLD_IDS)('the voices of each tune of the %s stay in step as they loop', async (id) => {
  const { music }: { music: WorldMusic } = await import(
    `../../../src/games/catch-zone/worlds/${id}/music.ts`
  );
  for (const [variation, [melody, ...others]] of Object.entries(music.tunes)) {
    expect(melody.notes.length / EIGHTHS_PER_BAR[id], variation).toBe(variation === 'boss' ? 8 : 16);
    for (const voice of others) expect(melody.notes.length % voice.notes.length, variation).toBe(0);
  }
});

test.each(WORLD_IDS)('the scenery of the %s is a still picture with no filter', (id) => {
  expect(readFileSync(`src/games/catch-zone/worlds/${id}/scenery.svg`, 'utf8')).not.toMatch(
    /filter|<animate|<mask|<style/,
  );
});

test('the score modes pass through the worlds as levels rise, and stay in the last', () => {
  expect([1, 2, 3, 5, 7, 9, 40].map(worldAtLevel)).toEqual([
    'orchard',
    'orchard',
    'coast',
    'market',
    'peak',
    'orbit',
    'orbit',
  ]);
});
