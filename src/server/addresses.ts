import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

export interface Addresses {
  /** For the machine that runs the server. */
  local: string;
  /** For other devices, the likeliest first. None when only loopback is listened on. */
  network: string[];
}

const EVERYWHERE = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;
/** Adapters of containers, virtual machines and VPNs, which a classmate's phone cannot reach. */
const VIRTUAL = /docker|^br-|^veth|^virbr|vmnet|vmware|vbox|virtualbox|^u?tun|^tap|^wg|tailscale|^zt/i;

function networkHosts(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
}

/** Origins, such as `http://192.168.0.7:8080`. */
export function findAddresses(scheme: string, host: string, port: number, interfaces: Interfaces): Addresses {
  const origin = (name: string): string => `${scheme}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (EVERYWHERE.includes(host)) {
    return { local: origin('localhost'), network: networkHosts(interfaces).map(origin) };
  }
  return {
    local: origin(host === '127.0.0.1' ? 'localhost' : host),
    network: LOOPBACK.test(host) ? [] : [origin(host)],
  };
}

export function welcomeText({ local, network }: Addresses, basePath: string): string {
  const path = basePath === '/' ? '' : basePath;
  const lines = [`Catch Arcade is running at ${local}${path}`];
  lines.push(...network.map((origin) => `Friends on your network can open ${origin}${path}`));
  if (network[0]?.startsWith('http:')) {
    lines.push('Their cameras need https (--cert and --key). Keys, touch and Catchmind work as it is.');
  }
  return lines.join('\n');
}
