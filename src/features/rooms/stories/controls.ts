import { described, oneOf, range } from '../../../ui/stories/controls';
import { VIEWERS } from './fillRoom';
import { PUPILS } from './pupils';

export const PLAYER_COUNT = range(1, PUPILS.length, 'How many play.');
export const VIEWER = oneOf(VIEWERS, 'Whose screen this is. The projector is a host who only watches.');

/** The controls of a game in a room, which needs two players. */
export const GAME_CONTROLS = {
  viewer: VIEWER,
  players: range(2, PUPILS.length, 'How many play.'),
  clockRuns: described('Time passes, so the game goes on from here.'),
};
