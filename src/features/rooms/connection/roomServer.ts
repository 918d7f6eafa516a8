import type { ApiError, ServerInfo, SharedSummary, Ticket } from '../../../rooms/protocol';
import type { SavedSeat } from '../saved';

/** `no-server`: the site answered, but serves only files. `unreachable`: nothing answered. */
export type ApiFailure = ApiError | 'no-server' | 'unreachable';
export type ApiResult<T> = { ok: true; value: T } | { ok: false; failure: ApiFailure };

/** A game whose rooms each have a language says so in their summaries. */
export type Summary = SharedSummary & { language?: 'en' | 'ko' };

export interface Socket {
  send(bytes: Uint8Array): void;
  /** The listener hears nothing after this. The server keeps the player's seat unless `giveUpSeat` is true. */
  close(giveUpSeat: boolean): void;
}

export interface SocketListener {
  onBytes(bytes: Uint8Array): void;
  /** Also called if the socket never opened. */
  onClose(code: number | null): void;
}

/**
 * The page's access to rooms: over the network on the site, in memory in tests and stories. `game` is a game's name.
 */
export interface RoomServer {
  info(): Promise<ApiResult<ServerInfo>>;
  listed(game: string): Promise<ApiResult<{ rooms: Summary[] }>>;
  summary(code: string): Promise<ApiResult<Summary>>;
  create(game: string, nickname: string, settings: object): Promise<ApiResult<Ticket>>;
  join(game: string, code: string, nickname: string, held?: SavedSeat): Promise<ApiResult<Ticket>>;
  connect(ticket: Ticket, listener: SocketListener): Socket;
}
