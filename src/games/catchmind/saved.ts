import * as v from 'valibot';
import type { SavedData } from '../../platform/storage/savedData';
import { defineSlot } from '../../platform/storage/slot';
import { keepingSingleList, listsSlot } from './own-words/savedLists';

const ProfileSchema = v.object({
  /** Offered until a nickname is typed, which the rooms then keep for every game. */
  nickname: v.string(),
  /** The first release's one word list, as typed or as read from a file. It becomes a named list. */
  ownWordsText: v.string(),
  ownWordsFile: v.nullable(v.object({ name: v.string(), words: v.array(v.array(v.string())) })),
});

export const profileSlot = defineSlot<v.InferOutput<typeof ProfileSchema>>({
  key: 'catchmind-profile',
  version: 1,
  schema: ProfileSchema,
  fallback: { nickname: '', ownWordsText: '', ownWordsFile: null },
});

export const SAVED_DATA: readonly SavedData[] = [keepingSingleList(profileSlot), listsSlot];
