import { apiAddress } from '../connection/address';
import { PROTOCOL_VERSION, type ServerInfo } from '../protocol';

const INFO: ServerInfo = {
  service: 'catchmind',
  protocol: PROTOCOL_VERSION,
  inviteOrigin: 'http://192.168.0.7:8080',
};

/** A story's `beforeEach`: answers the invitation's question to the server, since stories have none. */
export function withServerInfo(): () => void {
  const { fetch } = window;
  window.fetch = async (address, init) =>
    address === apiAddress() ? Response.json(INFO) : fetch(address, init);
  return () => void (window.fetch = fetch);
}
