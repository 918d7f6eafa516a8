import { letterRuns, matchKey } from '../../../../rooms/matchKey';
import { countCharacters } from '../../../../rooms/text';
import { LIMITS } from '../../rules/limits';
import { formsIn } from './forms';
import { headingOf, type Heading } from './headings';
import { NUMBER } from './proposeRows';
import { mainScript, type Script } from './script';
import { shareOf, type Row } from './sheet';

export type Role = 'word' | 'answer' | 'unused';

/** Why a column was left out, where that was a guess. */
export type ColumnDoubt = 'numbers' | 'sentences' | 'repeats';

export interface ColumnProposal {
  roles: Role[];
  doubts: { column: number; doubt: ColumnDoubt }[];
}

const PART_OF_SPEECH =
  /^(?:n|v|a|vt|vi|ad[jv]?|prep|conj|pron|interj|phr|noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase|phrasalverb|[명동형부]|(?:명|동|형용|부|전치|접속|대명|감탄)사|숙어|[名動动形副][詞词]|形容[詞词])+$/;
const SOUND_OR_LINK = /^(?:\[.*\]|\/.*\/|https?:\S+|\S+\.(?:mp3|wav|png|jpe?g|gif))$|[ˈˌːɪʊɔʌθðʃʒŋɑɜ]/i;
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty\w*|\w*hundred|[영일이삼사오육칠팔구십백천]+|열?(?:하나|둘|셋|넷|다섯|여섯|일곱|여덟|아홉)|열|스물)$/;

interface Column {
  index: number;
  title: string;
  heading: Heading | null;
  /** The cells that are not empty. */
  cells: string[];
  /** The share of rows that have one. */
  filled: number;
  script: Script | null;
}

function columnsOf(rows: readonly Row[], header: Row | null): Column[] {
  return (rows[0]?.cells ?? []).map((_, index) => {
    const cells = rows.flatMap((row) => row.cells[index] || []);
    const title = header?.cells[index] ?? '';
    return {
      index,
      title,
      heading: headingOf(title),
      cells,
      filled: cells.length / rows.length,
      script: mainScript(cells),
    };
  });
}

const mostly = ({ cells }: Column, test: (cell: string) => boolean): boolean => shareOf(cells, test) > 0.75;
const isNumbers = (column: Column): boolean => mostly(column, (cell) => NUMBER.test(cell));
const firstForm = (cell: string): string => formsIn(cell)[0] ?? '';
const isTooLong = (cell: string): boolean => countCharacters(firstForm(cell)) > LIMITS.ownWordLength;
const distinctShare = ({ cells }: Column): number => new Set(cells.map(matchKey)).size / cells.length;

function isSentence(cell: string): boolean {
  const words = firstForm(cell).split(' ').length;
  return (
    isTooLong(cell) || words > 5 || (words > 1 && /\p{L}[.!?。]$/u.test(cell) && cell.split(' ').length > 2)
  );
}

/** Plainly no words, whatever the other columns hold. */
function isSurelyUnused(column: Column): boolean {
  if (column.cells.length === 0 || column.heading === 'unused') return true;
  if (column.heading === 'word') return false;
  const isPartOfSpeech = mostly(column, (cell) => PART_OF_SPEECH.test(letterRuns(cell).join('')));
  // A list of grammar terms has each once.
  const namesThem =
    distinctShare(column) === 1 &&
    column.cells.length > 2 &&
    column.cells.every((cell) => !cell.endsWith('.'));
  return (isPartOfSpeech && !namesThem) || mostly(column, (cell) => SOUND_OR_LINK.test(cell));
}

/** The first column of words: not a topic that is repeated, or written once, beside them. */
function findWordColumn(candidates: readonly Column[]): Column | undefined {
  const headed = candidates.find(({ heading }) => heading === 'word');
  const texts = candidates.filter((column) => !isNumbers(column) && shareOf(column.cells, isTooLong) <= 0.5);
  const isTopic = (column: Column): boolean =>
    texts.some(
      (later) =>
        later.index > column.index &&
        later.filled > 0.9 &&
        distinctShare(later) > 0.9 &&
        (column.filled <= 0.5 ||
          (distinctShare(column) <= 2 / 3 && (later.script === column.script || texts.length > 2))),
    );
  return (
    headed ??
    texts.find((column) => !isTopic(column)) ??
    candidates.find((column) => !isNumbers(column)) ??
    candidates[0]
  );
}

function doubtOf(column: Column, word: Column, candidates: readonly Column[]): ColumnDoubt | null {
  if (isNumbers(column))
    return mostly(word, (cell) => NUMBER_WORD.test(matchKey(cell))) && column.index > word.index
      ? null
      : 'numbers';
  // The translation of a phrase is a phrase.
  const isLong = shareOf(word.cells, isSentence) >= 0.5 ? isTooLong : isSentence;
  if (shareOf(column.cells, isLong) >= 0.5) return 'sentences';
  if (column.heading !== null) return null;
  if (column.index < word.index) return 'repeats';
  // Synonyms share a meaning, so the only translation must repeat far more to be a topic.
  const isOnlyTranslation =
    !candidates.some((other) => other !== column && other.script && other.script !== word.script) &&
    column.script !== word.script;
  const repeats = distinctShare(column) / distinctShare(word) <= (isOnlyTranslation ? 1 / 3 : 2 / 3);
  return repeats && column.cells.length > 2 ? 'repeats' : null;
}

/** Whether a second block of words begins here, as on a sheet printed in two halves. */
function startsBlock(column: Column, word: Column, columns: readonly Column[]): boolean {
  const stem = ({ title }: Column): string => matchKey(title).replace(/\d+$/, '');
  if (word.title) return stem(column) === stem(word);
  if (column.script !== word.script || column.filled < 0.5) return false;
  const [before, after] = [columns[column.index - 1], columns[column.index + 1]];
  if (before && (before.cells.length === 0 || (isNumbers(before) && before.index > word.index))) return true;
  return (
    !!before?.script &&
    before.script !== word.script &&
    after?.script === before.script &&
    after.filled >= column.filled
  );
}

/** Proposes what each column is, from its heading and from what its cells hold. */
export function proposeColumns(
  rows: readonly Row[],
  header: Row | null,
  unused: readonly number[] = [],
): ColumnProposal {
  const columns = columnsOf(rows, header);
  const usable = columns.filter((column) => !unused.includes(column.index) && !isSurelyUnused(column));
  const candidates = usable.length > 0 ? usable : columns.filter(({ cells }) => cells.length > 0);
  const word = findWordColumn(candidates);
  const proposal: ColumnProposal = { roles: columns.map(() => 'unused'), doubts: [] };
  if (!word) return proposal;

  for (const column of candidates) {
    const doubt = column === word ? null : doubtOf(column, word, candidates);
    const isRowNumbers = doubt === 'numbers' && (column.index < word.index || countsUp(column));
    if (doubt && !isRowNumbers) proposal.doubts.push({ column: column.index, doubt });
    if (doubt) continue;
    const isWord = column === word || (column.index > word.index && startsBlock(column, word, columns));
    proposal.roles[column.index] = isWord ? 'word' : 'answer';
  }
  return proposal;
}

function countsUp({ cells }: Column): boolean {
  return cells.every((cell, at) => at === 0 || Number.parseInt(cell) > Number.parseInt(cells[at - 1] ?? ''));
}
