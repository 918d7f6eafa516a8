import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { ServerLimits } from './options.ts';

/** Counts open sockets, in all and by address. */
export class SocketCount {
  total = 0;
  private readonly limits: ServerLimits;
  private readonly byAddress = new Map<string, number>();

  constructor(limits: ServerLimits) {
    this.limits = limits;
  }

  hasSpare(): boolean {
    return this.total < this.limits.maxConnections;
  }

  hasSpareFor(address: string): boolean {
    return (this.byAddress.get(address) ?? 0) < this.limits.connectionsPerAddress;
  }

  add(address: string, socket: Duplex): void {
    this.change(address, 1);
    socket.once('close', () => this.change(address, -1));
  }

  private change(address: string, by: number): void {
    this.total += by;
    const count = (this.byAddress.get(address) ?? 0) + by;
    if (count > 0) this.byAddress.set(address, count);
    else this.byAddress.delete(address);
  }
}

export function sessionIdOf(request: IncomingMessage): string {
  return new URLSearchParams(request.url?.split('?')[1]).get('sessionId') ?? '';
}

export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}
