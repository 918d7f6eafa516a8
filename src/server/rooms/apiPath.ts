import type { IncomingMessage } from 'node:http';
import { API_PATH } from '../../rooms/protocol.ts';
import { pathOf } from '../reply.ts';

const BELOW_API = new RegExp(`/${API_PATH}(/.*)?$`);

/** The path after the API's, wherever a base path or a proxy has put that; null for any other request. */
export function apiPathOf(request: IncomingMessage): string | null {
  const match = BELOW_API.exec(pathOf(request));
  return match && `/${(match[1] ?? '').split('/').filter(Boolean).join('/')}`;
}
