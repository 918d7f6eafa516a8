import * as v from 'valibot';
import { hashText } from '../../../core/random';
import type { SavedData } from '../../../platform/storage/savedData';
import { defineSlot, type Slot } from '../../../platform/storage/slot';

export const LIST_NAME_LENGTH = 40;

const ListSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** When it was last used, in milliseconds since 1970. */
  changedAt: v.number(),
  /** As it was typed. Empty for a list from a file. */
  text: v.string(),
  /** As the host confirmed them. Null leaves them to be read from the text. */
  words: v.nullable(v.array(v.array(v.string()))),
});

export type SavedList = v.InferOutput<typeof ListSchema>;

const ListsSchema = v.object({
  /** The one used last comes first. */
  lists: v.array(ListSchema),
  /** The ids of lists migrated from the profile, so that one deleted here is not migrated again. */
  adopted: v.array(v.string()),
});

type Lists = v.InferOutput<typeof ListsSchema>;

/** Of two copies of a list, the one changed last. */
function newestOfEach(lists: readonly SavedList[]): SavedList[] {
  const newestFirst = lists.toSorted((a, b) => b.changedAt - a.changedAt);
  return newestFirst.filter((list) => newestFirst.find(({ id }) => id === list.id) === list);
}

export const listsSlot = defineSlot<Lists>({
  key: 'catchmind-word-lists',
  version: 1,
  schema: ListsSchema,
  fallback: { lists: [], adopted: [] },
  merge: (mine, theirs) => ({
    lists: newestOfEach([...mine.lists, ...theirs.lists]),
    adopted: [...new Set([...mine.adopted, ...theirs.adopted])],
  }),
});

export function saveList(list: SavedList): void {
  listsSlot.update((saved) => ({
    ...saved,
    lists: [list, ...saved.lists.filter(({ id }) => id !== list.id)],
  }));
}

export function deleteList(listId: string): void {
  listsSlot.update((saved) => ({ ...saved, lists: saved.lists.filter(({ id }) => id !== listId) }));
}

interface SingleList {
  ownWordsText: string;
  ownWordsFile: { name: string; words: string[][] } | null;
}

/**
 * Migrates the first release's single word list from the profile to a named list. Each is migrated only once, unless
 * `again` is set because a backup was just imported.
 */
export function adoptSingleList({ ownWordsText, ownWordsFile }: SingleList, again = false): void {
  const found = [
    ...(ownWordsFile ? [{ name: ownWordsFile.name, text: '', words: ownWordsFile.words }] : []),
    ...(ownWordsText.trim() ? [{ name: '', text: ownWordsText, words: null }] : []),
  ];
  const lists = found
    .map((list) => ({ ...list, id: `single-${hashText(JSON.stringify(list))}`, changedAt: 0 }))
    .filter(({ id }) => again || !listsSlot.get().adopted.includes(id));
  if (lists.length === 0) return;
  listsSlot.update((saved) => ({
    lists: newestOfEach([...saved.lists, ...lists]),
    adopted: [...new Set([...saved.adopted, ...lists.map(({ id }) => id)])],
  }));
}

/** An import replaces the profile, so the old profile's list is migrated before it, and the imported one's after it. */
export function keepingSingleList<T extends SingleList>(profile: Slot<T>): SavedData {
  return {
    ...profile,
    async prepareImport(envelope) {
      const opened = await profile.prepareImport(envelope);
      if (!opened.ok) return opened;
      async function apply(replace: () => Promise<boolean>): Promise<boolean> {
        adoptSingleList(profile.get());
        const kept = await replace();
        adoptSingleList(profile.get(), true);
        return kept;
      }
      return { ok: true, value: () => apply(opened.value) };
    },
  };
}
