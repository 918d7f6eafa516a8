import { useStore } from 'zustand';
import type { Room } from '../room';

export interface ResultsControl {
  open: boolean;
  /** Opens them again. Undefined while there are none. */
  show: (() => void) | undefined;
  close(): void;
}

/** Whether the results of the game with this number are on the screen. They stay until closed, through a reload too. */
export function useResultsDialog(room: Room, gameNumber: number | undefined): ResultsControl {
  const closed = useStore(room.store, (state) => state.closedResults);
  const exist = gameNumber !== undefined;
  return {
    open: exist && closed !== gameNumber,
    show: exist ? () => room.closeResults(undefined) : undefined,
    close: () => room.closeResults(gameNumber),
  };
}
