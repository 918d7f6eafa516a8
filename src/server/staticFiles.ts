import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import Negotiator from 'negotiator';
import { pathOf, reply } from './reply.ts';
import type { Site, SiteFile } from './site.ts';

export type SiteHandler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

const COMPRESSORS = {
  // Higher qualities would keep the first player waiting for seconds on a model's weights.
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
const ENCODINGS = ['br', 'gzip'] as const;
type Encoding = (typeof ENCODINGS)[number];

const ALREADY_COMPRESSED = /^(font\/|image\/png)/;
/** Their names carry a hash of their content. */
const ASSETS = 'assets/';

function chooseEncoding(request: IncomingMessage, file: SiteFile): Encoding | undefined {
  if (ALREADY_COMPRESSED.test(file.type)) return undefined;
  const accepted = new Negotiator(request).encodings([...ENCODINGS]);
  return ENCODINGS.find((encoding) => accepted.includes(encoding));
}

/** A missing script must be a 404 and not the page, or a cache would keep HTML under its name. */
function isRoute(name: string, request: IncomingMessage): boolean {
  if (name.startsWith(ASSETS)) return false;
  return !/\.\w+$/.test(name) || (request.headers.accept?.includes('text/html') ?? false);
}

export function staticFiles({ basePath, files }: Site, policy: string): SiteHandler {
  const compressed = new Map<string, Promise<Buffer>>();

  function compress(file: SiteFile, encoding: Encoding): Promise<Buffer> {
    const key = encoding + file.etag;
    const body = compressed.get(key) ?? COMPRESSORS[encoding](file.body);
    compressed.set(key, body);
    return body;
  }

  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      // Closing spares us reading a body of any size.
      return reply(response, 405, 'Only GET and HEAD.', { Allow: 'GET, HEAD', Connection: 'close' });
    }
    const path = pathOf(request);
    if (!path.startsWith(basePath)) {
      const text = `The arcade is at ${basePath}`;
      if (path !== '/' && `${path}/` !== basePath) return reply(response, 404, text);
      return reply(response, 302, text, { Location: basePath + request.url?.slice(path.length) });
    }
    const name = path.slice(basePath.length);
    const file = files.get(name) ?? (isRoute(name, request) ? files.get('index.html') : undefined);
    if (!file) return reply(response, 404, 'No such file.');

    const headers = {
      'Cache-Control': name.startsWith(ASSETS) ? 'public, max-age=31536000, immutable' : 'no-cache',
      ETag: file.etag,
      Vary: 'Accept-Encoding',
      'Content-Security-Policy': `${policy}; frame-ancestors 'self'`,
      'Permissions-Policy': 'camera=(self), microphone=(), geolocation=()',
      'Referrer-Policy': 'no-referrer',
      'X-Content-Type-Options': 'nosniff',
    };
    if (request.headers['if-none-match']?.includes(file.etag)) {
      response.writeHead(304, headers).end();
      return;
    }
    const encoding = chooseEncoding(request, file);
    const body = encoding ? await compress(file, encoding) : file.body;
    if (encoding) response.setHeader('Content-Encoding', encoding);
    response
      .writeHead(200, { ...headers, 'Content-Type': file.type, 'Content-Length': body.length })
      .end(body);
  };
}
