import { fireEvent, screen } from '@testing-library/react';
import { disassemble } from 'es-hangul';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { EVERYDAY_WORDS } from '../../../src/features/hands-free/keyboard/everydayWords';
import { LAYOUTS } from '../../../src/features/hands-free/keyboard/layouts';
import { completions, deleteKey, typeKey } from '../../../src/features/hands-free/keyboard/typing';
import { button, chosen, chosenName, stage, wait } from './harness';

const HANGUL_KEYS = [...LAYOUTS.hangul.rows.join('')];
const type = (keys: string) => [...keys].reduce(typeKey, '');
const click = (...names: string[]) => names.forEach((name) => fireEvent.click(button(name)));

test('every Korean word of the list can be typed with the keys that there are', () => {
  const korean = EVERYDAY_WORDS.filter((word) => /[가-힣]/.test(word));
  expect(korean.length).toBeGreaterThan(500);
  expect([...disassemble(korean.join(''))].filter((letter) => !HANGUL_KEYS.includes(letter))).toEqual([]);
  expect(korean.map((word) => type(disassemble(word)))).toEqual(korean);
});

test('no run of keys loses a letter, and Delete takes them back one at a time', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...HANGUL_KEYS, 'a', ' ', '1'), { minLength: 1 }), (keys) => {
      const text = type(keys.join(''));
      expect(disassemble(text)).toBe(keys.join(''));
      expect(disassemble(deleteKey(text))).toBe(keys.slice(0, -1).join(''));
    }),
  );
  expect(deleteKey('a😀')).toBe('a');
});

test('words complete from half a syllable, and from initial consonants', () => {
  expect(completions('Gir', EVERYDAY_WORDS)).toContain('giraffe');
  expect(completions('공', ['고양이', '기린'])).toEqual(['고양이']);
  expect(completions('ㄱㅇㅇ', EVERYDAY_WORDS)).toContain('고양이');
});

test('a name is typed up to its limit, and offered the next time', async () => {
  const field = (key: number) => <input key={key} aria-label="Name" autoComplete="nickname" maxLength={2} />;
  const head = await stage(field(1));
  await head.nod();
  click('한글', 'ㅁ', 'ㅣ', 'ㄴ', 'ㅈ', 'ㅣ', 'ㅏ', 'Done');
  expect(screen.getByLabelText('Name')).toHaveValue('민지');
  expect(screen.queryByTestId('head-keyboard')).toBeNull();

  await head.change(field(2));
  await head.nod();
  click('민지');
  expect(screen.getByLabelText('Name')).toHaveValue('민지');
});

test('a guess is completed and sent, and the keyboard goes when the field is disabled', async () => {
  const sent = vi.fn();
  const chat = (disabled: boolean) => (
    <form onSubmit={(event) => (event.preventDefault(), sent(new FormData(event.currentTarget).get('text')))}>
      <input name="text" enterKeyHint="send" disabled={disabled} />
    </form>
  );
  const head = await stage(chat(false));
  await head.nod();
  await vi.dynamicImportSettled();
  await wait(0);
  click('g', 'i', 'r', 'giraffe');
  expect(chosenName()).toBe('Send');
  await head.nod();
  expect(sent.mock.calls).toEqual([['giraffe']]);
  await head.change(chat(true));
  expect(screen.queryByTestId('head-keyboard')).toBeNull();
});

test('by steps, no letter is more than five turns and two presses away', async () => {
  const head = await stage(<input aria-label="Text" />);
  await head.nod();
  async function goTo(target: Element) {
    let turns = 0;
    for (; chosen() !== target && turns < 50; turns++) {
      const ahead = chosen()!.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
      await head.turn(ahead ? 'right' : 'left');
    }
    await head.nod();
    return turns;
  }
  for (const letter of 'agv-k') {
    const row = LAYOUTS.latin.rows.find((keys) => keys.includes(letter));
    expect((await goTo(button(`Go to ${row}`))) + (await goTo(button(letter)))).toBeLessThanOrEqual(5);
  }
  expect(screen.getByLabelText('Text')).toHaveValue('agv-k');
});
