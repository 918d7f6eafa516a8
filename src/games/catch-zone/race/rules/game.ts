import * as v from 'valibot';
import type { RoomGame } from '../../../../rooms/game.ts';
import { seesResults } from '../../../../rooms/roster.ts';
import { showChange } from '../../../../rooms/state.ts';
import type { SharedView } from '../../../../rooms/view.ts';
import { seatView } from '../../../../rooms/viewFor.ts';
import { setPaused, skipRound } from './hostControls.ts';
import { takeBatch } from './moves.ts';
import { ClientMessageSchema, type GameMessage, type Snapshot } from './protocol.ts';
import * as rounds from './rounds.ts';
import { DEFAULT_SETTINGS, SettingsSchema } from './settings.ts';
import {
  createPlayer,
  createState,
  type Draft,
  type HandlerResult,
  type Player,
  type RaceState,
} from './state.ts';
import { dealTeams } from './teams.ts';
import type { RaceView } from './view.ts';

function setStatus(
  draft: Draft,
  player: Player,
  ready = player.ready,
  tracking = player.tracking,
): HandlerResult {
  if (ready === player.ready && tracking === player.tracking) return null;
  Object.assign(player, { ready, tracking });
  showChange(draft);
  return null;
}

function receive(draft: Draft, player: Player, message: GameMessage): HandlerResult {
  switch (message.type) {
    case 'moves':
      return takeBatch(draft, player, message);
    case 'status':
      return setStatus(draft, player, message.ready, message.tracking);
    case 'pause':
      return setPaused(draft, message.paused);
    case 'skip':
      return skipRound(draft, message.turn);
  }
}

function viewFor(room: RaceState, viewer: Player, shared: Omit<SharedView, 'players' | 'phase'>): RaceView {
  const { settings, round, phase, fall, pausedAt, results } = room;
  const teams = dealTeams(room);
  return {
    ...shared,
    players: room.players.map((player) =>
      Object.assign(seatView(player, viewer), {
        ready: player.ready,
        tracking: player.tracking && player.droppedAt === null,
        team: teams.get(player.id) ?? null,
        roundScore: player.progress?.run.score ?? null,
        score: player.score,
      }),
    ),
    ...{ settings, round, phase, fall, pausedAt },
    results: results && seesResults(room, results.viewerIds, viewer.id) ? results.view : null,
  };
}

/** Race as a room runs it, on the server or in memory. */
export const RACE: RoomGame<RaceState, Player, GameMessage> = {
  name: 'race',
  defaultSettings: DEFAULT_SETTINGS,
  settingsSchema: v.partial(SettingsSchema),
  liveSettings: ['hands'],
  messageSchema: ClientMessageSchema,
  hostOnly: ['pause', 'skip'],
  costs: { moves: 2, status: 10, pause: 10, skip: 10 },
  createState,
  createPlayer,
  start: rounds.startGame,
  stop: rounds.stopGame,
  returnToLobby: rounds.returnToLobby,
  receive,
  onSeatChange() {},
  moveOn: rounds.moveOn,
  nextDeadline: rounds.nextDeadline,
  meetDeadline: rounds.meetDeadline,
  view: viewFor,
  snapshot: (_room, { progress }): Snapshot => ({ progress }),
  summary: () => ({}),
};
