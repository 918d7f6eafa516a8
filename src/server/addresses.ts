import { isIP } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Origins, such as `http://192.168.0.7:8080`. */
export interface Addresses {
  /** For the machine that runs the server. */
  local: string;
  /** For other devices, the likeliest first. None when only loopback is listened on. */
  network: string[];
  warning?: string;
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

/** A browser accepts a certificate only at an address that it names. */
function certifiedHosts(hosts: readonly string[], certified: readonly string[]): string[] {
  const names = certified.filter((name) => !isIP(name) && !LOOPBACK.test(name) && !name.includes('*'));
  return [
    ...hosts.filter((host) => certified.includes(host)),
    ...names.filter((name) => !hosts.includes(name)),
  ];
}

/** `certified` lists what the certificate is for, and is null on plain http. */
export function findAddresses(
  host: string,
  port: number,
  certified: readonly string[] | null,
  interfaces: Interfaces,
): Addresses {
  const origin = (name: string): string =>
    `${certified ? 'https' : 'http'}://${isIP(name) === 6 ? `[${name}]` : name}:${port}`;
  const everywhere = EVERYWHERE.includes(host);
  const local = origin(everywhere || host === '127.0.0.1' ? 'localhost' : host);
  if (LOOPBACK.test(host)) return { local, network: [] };

  const hosts = everywhere ? networkHosts(interfaces) : [host];
  const secure = certified ? certifiedHosts(hosts, certified) : [];
  if (secure.length > 0) return { local, network: secure.map(origin) };
  if (hosts.length === 0) return { local, network: [], warning: 'This computer seems to be on no network.' };
  const warning = certified
    ? `The certificate does not name ${hosts[0]}, so browsers will warn there. Make one that does.`
    : 'Their cameras need https (--cert and --key). Keys, touch and Catchmind work as it is.';
  return { local, network: hosts.map(origin), warning };
}

export function welcomeText({ local, network, warning }: Addresses, basePath: string): string {
  const path = basePath === '/' ? '' : basePath;
  return [
    `Catch Arcade is running at ${local}${path}`,
    ...network.map((origin) => `Friends on your network can open ${origin}${path}`),
    ...(warning ? [warning] : []),
  ].join('\n');
}
