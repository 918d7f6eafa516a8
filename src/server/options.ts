import { parseArgs } from 'node:util';
import proxyAddress from 'proxy-addr';

interface Flag<T> {
  /** What `--help` shows after the flag. */
  placeholder: string;
  variable: string;
  help: string;
  fallback: T;
  /** Finishes the sentence "--flag needs …". */
  needs: string;
  /** Gives undefined, or throws, for a text it cannot use. */
  read(text: string): T | undefined;
}

type Reader<T> = Pick<Flag<T>, 'placeholder' | 'needs' | 'read'>;

function flag<T, F extends T | undefined>(
  variable: string,
  reader: Reader<T>,
  fallback: F,
  help: string,
): Flag<T | F> {
  return { ...reader, variable, fallback, help };
}

function whole(least: number, most: number): Reader<number> {
  return {
    placeholder: 'N',
    needs: `a whole number from ${least} to ${most}`,
    read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
  };
}

function matching(placeholder: string, needs: string, accepts: (text: string) => boolean): Reader<string> {
  return { placeholder, needs, read: (text) => (accepts(text) ? text : undefined) };
}

function list(needs: string, readOne: (text: string) => string): Reader<string[]> {
  return { placeholder: 'LIST', needs, read: (text) => text.split(',').map((part) => readOne(part.trim())) };
}

function readOrigin(text: string): string {
  if (text === '*') return text;
  const url = new URL(text);
  if (!/^https?:$/.test(url.protocol) || url.host.includes('*')) throw new TypeError('Not a web origin');
  return url.origin;
}

function readProxy(text: string): string {
  // The library also takes a bare number for an address, where people mean a count of proxies.
  if (/^\d+$/.test(text)) throw new TypeError('Not an address');
  proxyAddress.compile(text);
  return text;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const count = whole(1, 1_000_000);
const file = matching('FILE', 'the path of a PEM file', () => true);
const host = matching('HOST', 'a name or IP address, such as 0.0.0.0', (text) => /^[\w.:%-]+$/.test(text));
const redis = matching('URL', 'an address such as redis://localhost:6379', (text) =>
  /^rediss?:$/.test(new URL(text).protocol),
);
const publicAddress = matching(
  'HOST:PORT',
  'a host and port without http://, such as play.example.org:443/a',
  (text) => /^(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(\/[\w.-]+)*$/i.test(text) && URL.canParse(`http://${text}`),
);
const proxies = list('IP addresses, ranges such as 10.0.0.0/8, or loopback, between commas', readProxy);
const origins = list('addresses such as https://school.github.io, between commas', readOrigin);
const level = matching('LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) => LOG_LEVELS.includes(text));
const token = matching('TOKEN', '16 or more characters and no space', (text) => /^\S{16,}$/.test(text));

// prettier-ignore
export const FLAGS = {
  port: flag('PORT', whole(0, 65_535), 8080, 'Port to listen on; 0 picks a free one'),
  host: flag('HOST', host, '127.0.0.1', 'Address to listen on; 0.0.0.0 lets your network in'),
  cert: flag('TLS_CERT', file, undefined, 'Certificate for https, which cameras on other devices need'),
  key: flag('TLS_KEY', file, undefined, "The certificate's private key"),
  redis: flag('REDIS_URL', redis, undefined, 'Share Catchmind rooms between processes through Redis'),
  'public-address': flag('PUBLIC_ADDRESS', publicAddress, undefined, 'Where browsers reach this very process'),
  'trust-proxy': flag('TRUST_PROXY', proxies, [], 'Proxies whose X-Forwarded-For is believed'),
  'allow-origin': flag('ALLOW_ORIGIN', origins, [], 'Other sites whose pages may play Catchmind here'),
  'max-rooms': flag('MAX_ROOMS', count, 2000, 'Rooms in this process'),
  'rooms-per-minute': flag('ROOMS_PER_MINUTE', count, 60, 'New rooms a minute from one address'),
  'max-connections': flag('MAX_CONNECTIONS', count, 10_000, 'Players in this process'),
  'connections-per-address': flag('CONNECTIONS_PER_ADDRESS', count, 1000, 'Players from one address'),
  'drawing-memory': flag('DRAWING_MEMORY', count, 192, 'Megabytes for drawings; past it the oldest are dropped'),
  'drain-seconds': flag('DRAIN_SECONDS', whole(0, 86_400), 600, 'How long games may go on after SIGTERM'),
  'metrics-token': flag('METRICS_TOKEN', token, undefined, 'Bearer token that opens /metrics to other machines'),
  'log-level': flag('LOG_LEVEL', level, 'info', LOG_LEVELS.join(', ')),
};

type Name = keyof typeof FLAGS;
export type Options = { [N in Name]: (typeof FLAGS)[N]['fallback'] };
export type Environment = Readonly<Record<string, string | undefined>>;

/** These may hold a password, which must not reach a log. */
const SECRET: readonly Name[] = ['redis', 'metrics-token'];
const NAMES = Object.keys(FLAGS) as Name[];
const SEE_HELP = 'See catch-arcade --help.';

function readFlags(args: readonly string[]): Map<string, string> {
  const options = Object.fromEntries(NAMES.map((name) => [name, { type: 'string' } as const]));
  const given = new Map<string, string>();
  for (const token of parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') throw new Error(`"${token.value}" is not a flag. ${SEE_HELP}`);
    if (token.kind !== 'option') continue;
    const name = NAMES.find((known) => known === token.name);
    if (!name) throw new Error(`There is no flag ${token.rawName}. ${SEE_HELP}`);
    if (!token.value || token.value.startsWith('--'))
      throw new Error(`--${name} needs ${FLAGS[name].needs}.`);
    const earlier = FLAGS[name].placeholder === 'LIST' ? given.get(name) : undefined;
    given.set(name, earlier ? `${earlier},${token.value}` : token.value);
  }
  return given;
}

function readValue(name: Name, source: string, text: string): unknown {
  let value: unknown;
  try {
    value = FLAGS[name].read(text);
  } catch {
    // Reported below, in the same words as any other unusable value.
  }
  if (value !== undefined) return value;
  throw new Error(`${source} needs ${FLAGS[name].needs}${SECRET.includes(name) ? '' : `, not "${text}"`}.`);
}

/** A flag wins over its variable. Throws one line that says what is wrong. */
export function readOptions(args: readonly string[], environment: Environment): Options {
  const given = readFlags(args);
  const entries = NAMES.map((name) => {
    const { variable, fallback } = FLAGS[name];
    const text = given.get(name) ?? environment[variable];
    return [name, text ? readValue(name, given.has(name) ? `--${name}` : variable, text) : fallback];
  });
  const options = Object.fromEntries(entries) as Options;
  if (!options.cert !== !options.key) throw new Error('https needs both --cert and --key.');
  if (options.redis && !options['public-address']) {
    throw new Error('--redis needs --public-address, so that players can be sent on to this process.');
  }
  return options;
}
