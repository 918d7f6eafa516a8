import * as v from 'valibot';
import type { SavedData } from '../../platform/storage/savedData';
import { defineSlot, useSlot } from '../../platform/storage/slot';
import { DEFAULT_GAME } from '../../rooms/protocol';

const MOST_SEATS = 8;

export const nicknameSlot = defineSlot<string>({
  key: 'room-nickname',
  version: 1,
  schema: v.string(),
  fallback: '',
  merge: (mine, theirs) => theirs || mine,
});

const SavedSeatSchema = v.object({
  game: v.optional(v.string(), DEFAULT_GAME),
  code: v.string(),
  nickname: v.string(),
  token: v.string(),
  address: v.nullable(v.string()),
  mutedIds: v.array(v.string()),
  /** The number of the last game whose results this player closed. */
  closedResults: v.optional(v.number()),
});

/** What gets a player back into a room after a reload. */
export type SavedSeat = v.InferOutput<typeof SavedSeatSchema>;

/** Latest first. It holds every game's seats, under the key that it was released with. */
const seatsSlot = defineSlot<SavedSeat[]>({
  key: 'catchmind-seats',
  version: 1,
  schema: v.array(SavedSeatSchema),
  fallback: [],
});

export function findSeat(code: string): SavedSeat | undefined {
  return seatsSlot.get().find((seat) => seat.code === code);
}

export function useLastSeat(): SavedSeat | undefined {
  return useSlot(seatsSlot)[0];
}

export function keepSeat(seat: SavedSeat): void {
  seatsSlot.update((seats) => [seat, ...seats.filter(({ code }) => code !== seat.code)].slice(0, MOST_SEATS));
}

export function forgetSeat(code: string): void {
  seatsSlot.update((seats) => seats.filter((seat) => seat.code !== code));
}

/** Seats are cleared with the rest. Their tokens are secrets, so they never travel in an export file. */
export const SAVED_DATA: readonly SavedData[] = [
  {
    ...nicknameSlot,
    async clear(): Promise<void> {
      await Promise.all([nicknameSlot.clear(), seatsSlot.clear()]);
    },
  },
];
