import * as v from 'valibot';
import type { RoomGame } from '../../../rooms/game.ts';
import { ClientMessageSchema, type GameMessage } from '../protocol.ts';
import { meetDeadline, nextDeadline } from './deadlines.ts';
import { dropOldestPicture, measureMemory } from './gallery.ts';
import { receive } from './receive.ts';
import { moveOn, returnToLobby, startGame, stopGame } from './rounds.ts';
import { onSeatChange, refuseRole } from './seats.ts';
import { DEFAULT_SETTINGS, SettingsSchema } from './settings.ts';
import { createPlayer, createState, type Player, type CatchmindState } from './state.ts';
import { snapshotFor, viewFor } from './viewFor.ts';

/** Catchmind as a room runs it, on the server or in memory. */
export const CATCHMIND: RoomGame<CatchmindState, Player, GameMessage> = {
  name: 'catchmind',
  defaultSettings: DEFAULT_SETTINGS,
  settingsSchema: v.partial(SettingsSchema),
  liveSettings: ['freeChat'],
  messageSchema: ClientMessageSchema,
  hostOnly: ['words', 'pause', 'skip', 'remove-picture'],
  costs: { say: 5, picture: 20, pause: 10, skip: 10, 'remove-picture': 10 },
  createState,
  createPlayer,
  start: startGame,
  stop: stopGame,
  returnToLobby,
  receive,
  refuseRole,
  onSeatChange,
  moveOn,
  nextDeadline: (room) => nextDeadline(room)?.at ?? null,
  meetDeadline,
  view: viewFor,
  snapshot: snapshotFor,
  summary: ({ settings }) => ({ language: settings.language }),
  memory: { measure: measureMemory, dropOldest: dropOldestPicture },
};
