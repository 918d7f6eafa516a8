import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Actions, Hint } from '../../../ui/Panel';
import { profileSlot } from '../saved';
import { ROOM } from '../../../features/rooms/texts/room';
import { OWN_WORDS } from '../texts/ownWords';
import type { OwnWord } from '../words/word';
import { MAX_WORD_FILE_BYTES, readWordFile, readWordText } from '../words/wordFile';
import styles from '../lobby/forms.module.css';
import { WordPreview, type Reading } from './WordPreview';

export interface OwnWordsDialogProps {
  /** The room already has a list. */
  inUse: boolean;
  /** An empty list removes the room's. */
  onUse(words: OwnWord[]): void;
  onClose(): void;
}

function asReading(words: OwnWord[]): Reading {
  return { ok: true, words, header: null, duplicates: 0 };
}

async function readFile(file: File): Promise<Reading> {
  try {
    // One byte too many is enough to refuse it, so a film picked by mistake is not read whole.
    return readWordFile(new Uint8Array(await file.slice(0, MAX_WORD_FILE_BYTES + 1).arrayBuffer()));
  } catch {
    return { ok: false, problem: 'unreadable', line: null, value: null };
  }
}

/** The host pastes a list or picks a file, and sees what the game made of it before using it. */
export function OwnWordsDialog({ inUse, onUse, onClose }: OwnWordsDialogProps): ReactElement {
  const texts = useTexts(OWN_WORDS);
  const { cancel } = useTexts(ROOM);
  const [saved] = useState(profileSlot.get);
  const [text, setText] = useState(saved.ownWordsText);
  const [file, setFile] = useState(
    saved.ownWordsFile && { name: saved.ownWordsFile.name, reading: asReading(saved.ownWordsFile.words) },
  );
  const settled = useDeferredValue(text);
  const pasted = useMemo(() => (settled.trim() ? readWordText(settled) : null), [settled]);
  const reading = file?.reading ?? pasted;

  function adopt(words: OwnWord[]): void {
    if (words.length > 0) {
      profileSlot.update((profile) => ({
        ...profile,
        ownWordsText: text,
        ownWordsFile: file && { name: file.name, words },
      }));
    }
    onUse(words);
    onClose();
  }

  async function pick(input: HTMLInputElement): Promise<void> {
    const [picked] = input.files ?? [];
    if (picked) setFile({ name: picked.name, reading: await readFile(picked) });
    // Or picking the same file again, once it is mended, would not count as a change.
    input.value = '';
  }

  return (
    <Dialog title={texts.title} className={styles.wide} onClose={onClose}>
      <label className={styles.field}>
        {texts.paste}
        <textarea
          data-testid="word-text"
          rows={4}
          value={text}
          placeholder={texts.example}
          spellCheck={false}
          onChange={({ target }) => {
            setText(target.value);
            setFile(null);
          }}
        />
      </label>
      <Hint>{texts.how}</Hint>
      <label className={styles.file}>
        {texts.file}
        <input
          data-testid="word-file"
          type="file"
          accept=".txt,.csv,.tsv,text/plain,text/csv"
          className="visually-hidden"
          onChange={({ target }) => void pick(target)}
        />
      </label>
      {reading && <WordPreview reading={reading} fileName={file?.name} />}
      <Actions>
        <Button
          data-testid="use-words"
          variant="primary"
          disabled={!reading?.ok || settled !== text}
          onClick={() => reading?.ok && adopt(reading.words)}
        >
          {texts.use}
        </Button>
        <Button onClick={onClose}>{cancel}</Button>
        {inUse && (
          <Button variant="quiet" onClick={() => adopt([])}>
            {texts.remove}
          </Button>
        )}
      </Actions>
    </Dialog>
  );
}
