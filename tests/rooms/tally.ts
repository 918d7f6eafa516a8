import * as v from 'valibot';
import type { RoomGame } from '../../src/rooms/game.ts';
import { SharedMessageSchema } from '../../src/rooms/protocol.ts';
import { rank } from '../../src/rooms/roster.ts';
import { DEFAULT_SHARED_SETTINGS, SharedSettingsSchema } from '../../src/rooms/settings.ts';
import { showChange, type Draft, type Seat, type SharedState } from '../../src/rooms/state.ts';
import { seatView } from '../../src/rooms/viewFor.ts';

type Player = Seat & { score: number };
type State = Omit<SharedState, 'players' | 'absent'> & {
  players: Player[];
  absent: Player[];
  endsAt: number | null;
};

function enter(draft: Draft<State>, phase: State['phase'], endsAt: number | null = null) {
  Object.assign(draft.room, { phase, endsAt });
  showChange(draft);
  return null;
}

/** The least that a game can be: most taps in ten seconds. The host may add five more. */
export const TALLY: RoomGame<State, Player> = {
  name: 'tally',
  defaultSettings: DEFAULT_SHARED_SETTINGS,
  settingsSchema: v.partial(SharedSettingsSchema),
  liveSettings: [],
  messageSchema: v.union([SharedMessageSchema, v.object({ type: v.picklist(['tap', 'extend']) })]),
  hostOnly: ['extend'],
  costs: {},
  createState: (shared) => ({ ...shared, players: [], absent: [], endsAt: null }),
  createPlayer: (seat) => ({ ...seat, score: 0 }),
  start: (draft) => enter(draft, { kind: 'tapping' }, draft.now + 10_000),
  stop: (draft) => enter(draft, { kind: 'ended', endedAt: draft.now }),
  returnToLobby: (draft) => enter(draft, { kind: 'lobby' }),
  receive(draft, player, { type }) {
    if (draft.room.endsAt === null) return 'too-late';
    if (type === 'tap') player.score++;
    else draft.room.endsAt += 5000;
    showChange(draft);
    return null;
  },
  onSeatChange() {},
  moveOn() {},
  nextDeadline: (room) => room.endsAt,
  meetDeadline: (draft) => TALLY.stop(draft, 'game-over'),
  view: (room, viewer, shared) => ({
    ...shared,
    players: room.players.map((player) => seatView(player, viewer)),
    phase: { kind: room.phase.kind, ranking: rank(room) },
  }),
  snapshot: () => ({}),
  summary: () => ({}),
};
