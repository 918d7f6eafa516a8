import { RACE } from '../games/catch-zone/race/rules/game.ts';
import { CATCHMIND } from '../games/catchmind/rules/game.ts';
import type { RoomGame } from '../rooms/game.ts';

/** The games that have rooms. No other file of the server imports a game. */
export const ONLINE_GAMES: readonly RoomGame[] = [CATCHMIND, RACE];
