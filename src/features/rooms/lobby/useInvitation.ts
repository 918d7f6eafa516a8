import type { OnlineGame } from '../../manifest';
import { isLoopback, linkForOthers } from '../connection/address';
import { useApiRequest } from '../connection/useApiRequest';
import { useRoomServer } from '../connection/useRoomServer';
import { JOIN_PATH } from '../paths';

export interface Invitation {
  code: string;
  /** Leads straight to the room. */
  link: string;
  /** Where the code is typed. */
  joinLink: string;
  /** No other device can open the links. */
  onlyHere: boolean;
}

export function useInvitation(game: OnlineGame, code: string): Invitation {
  const server = useRoomServer();
  const [info] = useApiRequest(server.info);
  const origin = info?.ok ? info.value.inviteOrigin : null;
  const link = linkForOthers(`${game.path}/${code}`, origin);
  return {
    code,
    link,
    joinLink: linkForOthers(JOIN_PATH, origin),
    onlyHere: info !== null && isLoopback(link),
  };
}
