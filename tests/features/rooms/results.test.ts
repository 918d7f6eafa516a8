import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/features/rooms/results/csv';
import { fileName } from '../../../src/features/rooms/results/fileName';

const cell = (value: string | number) =>
  Papa.parse<string[]>(toCsv([[value, 0]]), { delimiter: ',' }).data[0][0];

test('a CSV starts with the mark that tells Excel its encoding, and parts its tables by an empty row', () => {
  expect(toCsv([['귤', 12]], [['a,b', 'say "hi"']])).toBe('\ufeff귤,12\r\n\r\n"a,b","say ""hi"""\r\n');
});

test.each(['=1+1', '+82', '-.-', '@home', '＝1＋1', '007', '3-2', '1/2', '1e5', '(5)', '50%', '$5', 'true'])(
  'a spreadsheet is kept from computing or converting "%s"',
  (typed) => {
    expect(cell(typed)).toBe(`'${typed}`);
  },
);

test.each(['Jun 2', 'April 3', '5-May', '3월 1일', '7 pm'])(
  '"%s" is kept from becoming a date or time',
  (typed) => {
    expect(cell(typed)).toBe(`'${typed}`);
  },
);

test.each(['귤', '2반 철수', 'Ann 2', 'Jun', 'Maya 2', '3월', 'a=b', '...', -3])(
  '"%s" is written as it is',
  (value) => {
    expect(cell(value)).toBe(String(value));
  },
);

test.each([
  ['हिन्दी', 'हिन्दी'],
  ['น้ำแข็ง', 'น้ำแข็ง'],
  ['ice cream?', 'ice-cream'],
  ['../a:b', 'a-b'],
])('a file named after "%s" keeps its letters and their marks, and nothing else', (word, kept) => {
  expect(fileName(['catchmind', 3, word], 'png')).toBe(`catchmind-3-${kept}.png`);
});
