import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Transform } from 'node:stream';

const SLICE_BYTES = 1000;

/** A way to the site whose WebSockets carry only so many kilobits a second towards the page. */
export async function slowNetwork(site: string, kbitPerSecond: number) {
  const { hostname, port } = new URL(site);
  const sockets = new Set<Socket>();
  const line = { kbitPerSecond, webSockets: 0, bytes: 0 };

  const proxy = createServer((page) => {
    const server = connect(Number(port), hostname);
    let slow = false;
    const throttle = new Transform({
      async transform(chunk: Buffer, _encoding, done) {
        if (!slow) return done(null, chunk);
        for (let at = 0; at < chunk.length; at += SLICE_BYTES) {
          const slice = chunk.subarray(at, at + SLICE_BYTES);
          await new Promise((resolve) => setTimeout(resolve, (slice.length * 8) / line.kbitPerSecond));
          line.bytes += slice.length;
          this.push(slice);
        }
        return done();
      },
    });
    page.once('data', (request) => {
      slow = /^upgrade: websocket/im.test(String(request));
      if (slow) line.webSockets++;
    });
    page.pipe(server).pipe(throttle).pipe(page);
    for (const socket of [page, server]) sockets.add(socket.on('error', () => undefined));
    page.on('close', () => server.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  return Object.assign(line, {
    address: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close() {
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  });
}
