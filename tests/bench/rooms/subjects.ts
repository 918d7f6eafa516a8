import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from 'colyseus.js';
import WebSocket from 'ws';
import type { ClientMessage, ServerMessage } from '../../../src/games/catchmind/protocol.ts';
import { createChannel } from '../../../src/rooms/channel.ts';
import { API_PATH, CHANNEL, decodeJson, encodeMessage, REVISION } from '../../../src/rooms/protocol.ts';
import { callApi } from '../../server/catchmind/support/bot.ts';

export interface Player {
  send(message: ClientMessage): void;
  leave(): Promise<unknown>;
}
export type Listener = (message: ServerMessage | ClientMessage) => void;

export interface Subject {
  name: string;
  args: string[];
  /** One player for each listener. Resolves when the first may draw. */
  openRoom(site: string, listeners: Listener[]): Promise<Player[]>;
}

let relayRooms = 0;

export const RELAY: Subject = {
  name: 'ws relay',
  args: ['tests/bench/rooms/relay.js'],
  openRoom(site, listeners) {
    const address = `${site.replace('http', 'ws')}/${relayRooms++}`;
    return Promise.all(
      listeners.map(async (listener) => {
        const socket = new WebSocket(address).on('message', (data: Buffer) =>
          listener(decodeJson(data) as ClientMessage),
        );
        await once(socket, 'open');
        return {
          send: (message) => socket.send(encodeMessage(message), { binary: message.type === 'draw' }),
          leave() {
            socket.close();
            return once(socket, 'close');
          },
        } satisfies Player;
      }),
    );
  },
};

export const CATCHMIND: Subject = {
  name: 'Catchmind',
  args: [
    'dist-server/cli.js',
    '--port',
    '0',
    '--log-level',
    'warn',
    '--rooms-per-minute',
    '100000',
    '--connections-per-address',
    '10000',
  ],
  async openRoom(site, listeners) {
    const players: Player[] = [];
    let path = '/rooms';
    let onDrawing = () => {};
    for (const [seat, listener] of listeners.entries()) {
      const settings = { roundSeconds: 180, language: 'ko', rounds: 12 };
      const { body: ticket } = await callApi(site, path, {
        nickname: `Player ${seat}`,
        revision: REVISION,
        settings,
      });
      if (ticket.error) throw new Error(`The server refused a player: ${ticket.error}`);
      path = `/rooms/${ticket.code}/seats`;
      const room = await new Client(`${site}/${API_PATH}`).consumeSeatReservation(ticket.reservation);
      const channel = createChannel<ClientMessage, ServerMessage>(
        ({ type }) => type === 'draw' || type === 'say',
      );
      channel.open((bytes) => room.sendBytes(CHANNEL, bytes));
      await new Promise<void>((onWelcome) =>
        room.onMessage(CHANNEL, (bytes: Uint8Array) => {
          const received = channel.receive(bytes);
          if (!('message' in received)) return;
          const { message } = received;
          if (message.type === 'welcome') onWelcome();
          if (message.type === 'view' && message.view.phase.kind === 'drawing') onDrawing();
          listener(message);
        }),
      );
      players.push({ send: channel.send, leave: () => room.leave() });
    }
    players[0].send({ type: 'start' });
    players[0].send({ type: 'choose', index: 0 });
    await new Promise<void>((resolve) => (onDrawing = resolve));
    return players;
  },
};

/** The subject in a process of its own, with the probe inside. */
export async function launch({ args }: Subject, nodeFlags: string[]) {
  const flags = ['--expose-gc', '--import', './tests/bench/rooms/probe.js', ...nodeFlags];
  const child = spawn(process.execPath, [...flags, ...args], { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const port = await new Promise<string>((resolve, reject) => {
    child.stdout!.on('data', (text) => {
      const found = /running at \S+:(\d+)/.exec(String(text));
      if (found) resolve(found[1]);
    });
    child.on('exit', () => reject(new Error('The server did not start.')));
  });
  return {
    site: `http://127.0.0.1:${port}`,
    async ask(command: string) {
      child.send(command);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.send('exit');
      await once(child, 'exit');
    },
  };
}
