import type { CreateRequest, JoinRequest, RoomSummary, Ticket } from '../../games/catchmind/protocol.ts';
import { mergeSettings } from '../../games/catchmind/rules/hosting.ts';
import { nicknameRefusal } from '../../games/catchmind/rules/seats.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../games/catchmind/rules/settings.ts';
import type { Cluster } from './colyseus/cluster.ts';
import type { Answer, LocalRooms } from './localRooms.ts';

const MOST_LISTED = 50;
/** However many pages ask for the list, the other processes are asked only this often. */
const PEER_LIST_KEPT_MS = 1000;

/** Finds rooms, in this process or any other. */
export interface Directory {
  create(request: CreateRequest): Promise<Answer<Ticket>>;
  admit(code: string, request: JoinRequest): Promise<Answer<Ticket>>;
  summary(code: string): Promise<Answer<RoomSummary>>;
  listed(): Promise<RoomSummary[]>;
}

/** Lobbies before running games, then the fuller room first. */
function mostInviting(rooms: RoomSummary[]): RoomSummary[] {
  return rooms
    .sort((a, b) => Number(a.playing) - Number(b.playing) || b.players - a.players)
    .slice(0, MOST_LISTED);
}

export async function openDirectory(local: LocalRooms, cluster: Cluster | null): Promise<Directory> {
  let peerList: { askedAt: number; rooms: Promise<RoomSummary[]> } | null = null;

  await cluster?.serveProcess((method, [nickname, settings]) =>
    method === 'create'
      ? local.create(nickname as string, settings as Settings)
      : mostInviting(local.listed()),
  );

  /** Whatever goes wrong between processes, the page is told to try again. */
  async function orUnavailable<T extends object>(work: () => Promise<Answer<T>>): Promise<Answer<T>> {
    if (!cluster) return work();
    return cluster.redis.isUp ? work().catch(() => 'unavailable' as const) : 'unavailable';
  }

  function askOwner<T extends object>(code: string, method: string, ...args: unknown[]): Promise<Answer<T>> {
    return orUnavailable<T>(async () => {
      const channel = await cluster?.findRoom(code);
      return cluster && channel ? cluster.ask(channel, method, ...args) : 'room-not-found';
    });
  }

  /** Here if there is space, since a load balancer has already chosen this process; else at a peer. */
  async function place(nickname: string, settings: Settings): Promise<Answer<Ticket>> {
    const here = await local.create(nickname, settings);
    if (typeof here !== 'string' || !cluster) return here;
    const peers = (await cluster.peers()).map((channel) => ({ channel, order: Math.random() }));
    for (const { channel } of peers.sort((a, b) => a.order - b.order)) {
      const there = await cluster
        .ask<Answer<Ticket>>(channel, 'create', nickname, settings)
        .catch(() => here);
      if (typeof there !== 'string') return there;
    }
    return here;
  }

  async function listedByPeers(): Promise<RoomSummary[]> {
    if (!cluster) return [];
    const peers = await cluster.peers().catch(() => []);
    const lists = peers.map((channel) => cluster.ask<RoomSummary[]>(channel, 'listed').catch(() => []));
    return (await Promise.all(lists)).flat();
  }

  return {
    async create({ nickname, settings: wanted = {} }) {
      // A room that began locked would keep out its own host.
      const settings = mergeSettings(DEFAULT_SETTINGS, { ...wanted, locked: false });
      if (typeof settings === 'string') return settings;
      return (
        nicknameRefusal(nickname, settings.profanityFilter) ?? orUnavailable(() => place(nickname, settings))
      );
    },
    admit: (code, request) =>
      local.has(code) ? local.admit(code, request) : askOwner(code, 'admit', request),
    summary: async (code) => (local.has(code) ? local.summary(code) : askOwner(code, 'summary')),
    async listed() {
      const now = performance.now();
      if (!peerList || now - peerList.askedAt > PEER_LIST_KEPT_MS)
        peerList = { askedAt: now, rooms: listedByPeers() };
      return mostInviting([...local.listed(), ...(await peerList.rooms)]);
    },
  };
}
