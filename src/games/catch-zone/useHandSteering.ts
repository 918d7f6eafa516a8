import { useGamepad } from '../../platform/useGamepad';
import { useKeys } from '../../platform/useKeys';
import { zoneBeside, type Zone } from './rules/run';
import { playerOf, type ZoneStore } from './store';

export type SteerByHand = (player: number, zone: Zone) => void;

/** Keys and gamepads. In a duel the letters and the first pad are the left player's, the rest the right's. */
export function useHandSteering(store: ZoneStore, steer: SteerByHand): void {
  const lastPlayer = (): number => store.getState().players.length - 1;

  function nudge(wanted: number, by: -1 | 1): void {
    const player = Math.min(wanted, lastPlayer());
    steer(player, zoneBeside(playerOf(store.getState(), player).zone, by));
  }

  useKeys({
    KeyA: () => steer(0, 'left'),
    KeyS: () => steer(0, 'center'),
    KeyD: () => steer(0, 'right'),
    ArrowLeft: () => nudge(1, -1),
    ArrowRight: () => nudge(1, 1),
    ArrowDown: () => steer(lastPlayer(), 'center'),
  });
  useGamepad({ left: ({ order }) => nudge(order, -1), right: ({ order }) => nudge(order, 1) });
}
