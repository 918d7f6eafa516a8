import { apiAddress } from '../connection/address';
import { PROTOCOL_VERSION, type ServerInfo } from '../protocol';
import { LISTED } from './samples';

const INFO: ServerInfo = {
  service: 'catchmind',
  protocol: PROTOCOL_VERSION,
  inviteOrigin: 'http://192.168.0.7:8080',
};

const ANSWERS = new Map<unknown, object>([
  [apiAddress(), INFO],
  [`${apiAddress()}/rooms`, { rooms: LISTED }],
  ...LISTED.map((room) => [`${apiAddress()}/rooms/${room.code}`, room] as const),
]);

/** A story's `beforeEach`: answers a page's questions to the server, since stories have none. */
export function withServer(): () => void {
  const { fetch } = window;
  window.fetch = async (address, init) =>
    ANSWERS.has(address) ? Response.json(ANSWERS.get(address)) : fetch(address, init);
  return () => void (window.fetch = fetch);
}
