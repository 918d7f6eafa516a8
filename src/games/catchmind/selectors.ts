import type { ResultsView, RoomView } from './rules/view';

export function drawerId({ phase }: RoomView): string | null {
  return 'drawerId' in phase ? phase.drawerId : null;
}

export function isPaused({ pausedAt }: RoomView): boolean {
  return typeof pausedAt === 'number';
}

/** The last finished game. A server of revision 1 has it only in the phase that ends it. */
export function resultsOf(view: RoomView | null): ResultsView | null {
  if (view?.results !== undefined || view?.phase.kind !== 'ended') return view?.results ?? null;
  const { ranking, gallery } = view.phase;
  return { gameNumber: view.turn, cause: 'game-over', word: null, ranking, gallery };
}
