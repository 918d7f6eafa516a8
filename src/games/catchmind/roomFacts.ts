import { useTexts } from '../../platform/language';
import type { RoomSummary } from './protocol';
import { findPlayer } from './rules/roster';
import type { RoomView } from './rules/view';
import { GAME } from './texts/game';

export function drawerId({ phase }: RoomView): string | null {
  return 'drawerId' in phase ? phase.drawerId : null;
}

export function isHost(view: RoomView): boolean {
  return view.meId === view.hostId;
}

/** A room that has no name is called after its host. */
export function summaryName(
  { name, hostName, code }: Pick<RoomSummary, 'name' | 'hostName' | 'code'>,
  texts: typeof GAME.en,
): string {
  return name || (hostName ? texts.roomOf(hostName) : code);
}

export function useRoomName(view: RoomView): string {
  const hostName = findPlayer(view, view.hostId)?.name ?? '';
  return summaryName({ name: view.settings.name, hostName, code: view.code }, useTexts(GAME));
}
