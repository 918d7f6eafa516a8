import * as v from 'valibot';
import type { SavedData } from '../../platform/storage/savedData';
import { defineSlot } from '../../platform/storage/slot';

const MOST_SEATS = 8;

const ProfileSchema = v.object({
  nickname: v.string(),
  /** The list that this host used last, for the next room: as it was typed, or the words read from a file. */
  ownWordsText: v.string(),
  ownWordsFile: v.nullable(v.object({ name: v.string(), words: v.array(v.array(v.string())) })),
});

export const profileSlot = defineSlot<v.InferOutput<typeof ProfileSchema>>({
  key: 'catchmind-profile',
  version: 1,
  schema: ProfileSchema,
  fallback: { nickname: '', ownWordsText: '', ownWordsFile: null },
});

const SeatSchema = v.object({
  code: v.string(),
  nickname: v.string(),
  token: v.string(),
  address: v.nullable(v.string()),
  mutedIds: v.array(v.string()),
});

/** What gets a player back into a room after a reload. */
export type Seat = v.InferOutput<typeof SeatSchema>;

const seatsSlot = defineSlot<Seat[]>({
  key: 'catchmind-seats',
  version: 1,
  schema: v.array(SeatSchema),
  fallback: [],
});

export function findSeat(code: string): Seat | undefined {
  return seatsSlot.get().find((seat) => seat.code === code);
}

export function keepSeat(seat: Seat): void {
  seatsSlot.update((seats) => [seat, ...seats.filter(({ code }) => code !== seat.code)].slice(0, MOST_SEATS));
}

export function forgetSeat(code: string): void {
  seatsSlot.update((seats) => seats.filter((seat) => seat.code !== code));
}

/** Seats are cleared with the rest. Their tokens are secrets, so they never travel in an export file. */
export const SAVED_DATA: readonly SavedData[] = [
  {
    ...profileSlot,
    async clear(): Promise<void> {
      await Promise.all([profileSlot.clear(), seatsSlot.clear()]);
    },
  },
];
