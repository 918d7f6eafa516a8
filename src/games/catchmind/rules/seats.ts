import type { JoinRefusal } from '../protocol.ts';
import { matchKey } from '../words/matchKey.ts';
import { isProfane } from '../words/profanity.ts';
import { announce, showChange } from './chatLog.ts';
import { LIMITS } from './limits.ts';
import { findPlayer, isConnected, isFull, isPlaying, kickVotesNeeded } from './roster.ts';
import { endRound, returnToLobby } from './rounds.ts';
import type { Draft, Outcome, Player, RoomState } from './state.ts';
import { cleanText, countCharacters } from './text.ts';
import type { Role } from './view.ts';

export function nicknameRefusal(nickname: string, filtered: boolean): JoinRefusal | null {
  const name = cleanText(nickname);
  if (name === '') return 'nickname-empty';
  if (countCharacters(name) > LIMITS.nicknameLength) return 'nickname-too-long';
  return filtered && isProfane(name) ? 'profanity' : null;
}

export function joinRefusal(room: RoomState, playerId: string, nickname: string): JoinRefusal | null {
  if (findPlayer(room, playerId)) return null;
  if (room.kicked.includes(playerId)) return 'kicked';
  if (room.settings.locked) return 'room-locked';
  if (isFull(room)) return 'room-full';
  return nicknameRefusal(nickname, room.settings.profanityFilter);
}

/** A class may well have two of a name: the second is "Min 2". */
function freeName(room: RoomState, wanted: string): string {
  const taken = new Set(room.players.map((player) => matchKey(player.name)));
  let name = wanted;
  for (let number = 2; taken.has(matchKey(name)); number++) {
    const suffix = ` ${number}`;
    name =
      [...wanted]
        .slice(0, LIMITS.nicknameLength - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return name;
}

function newPlayer(id: string, name: string): Player {
  return {
    id,
    name,
    role: 'play',
    droppedAt: null,
    away: false,
    score: 0,
    streak: 0,
    wrongGuesses: 0,
    lastGuessAt: 0,
    spokeAt: [],
    kickVoters: [],
  };
}

export function join(draft: Draft, playerId: string, nickname: string): void {
  const { room } = draft;
  if (joinRefusal(room, playerId, nickname)) return;

  const seated = findPlayer(room, playerId);
  if (seated) {
    Object.assign(seated, { droppedAt: null, away: false });
  } else {
    const name = freeName(room, cleanText(nickname));
    room.players.push(newPlayer(playerId, name));
    room.queue = [...room.queue, playerId];
    room.hostId ??= playerId;
    announce(draft, { code: 'joined', name });
  }
  room.emptySince = null;
  showChange(draft);
}

function noteIfEmpty({ room, now }: Draft): void {
  if (!room.players.some(isConnected)) room.emptySince ??= now;
}

export function drop(draft: Draft, player: Player): void {
  const { phase } = draft.room;
  if (!isConnected(player)) return;
  player.droppedAt = draft.now;
  noteIfEmpty(draft);
  showChange(draft);
  if ((phase.kind === 'choosing' || phase.kind === 'drawing') && phase.drawerId === player.id) {
    announce(draft, { code: 'drawer-dropped', name: player.name });
  }
}

export function removeSeat(draft: Draft, player: Player, code: 'left' | 'kicked'): void {
  const { room } = draft;
  const { phase } = room;
  announce(draft, { code, name: player.name });
  // Ended while the drawer still has a seat, so that the picture is kept under their name.
  if ((phase.kind === 'choosing' || phase.kind === 'drawing') && phase.drawerId === player.id) {
    endRound(draft, phase, 'drawer-left');
  }
  room.players = room.players.filter((other) => other !== player);
  room.queue = room.queue.filter((id) => id !== player.id);
  for (const other of room.players) other.kickVoters = other.kickVoters.filter((id) => id !== player.id);
  noteIfEmpty(draft);
  showChange(draft);
  if (room.hostId === player.id) passHost(draft);
}

function passHost(draft: Draft): void {
  const { room } = draft;
  const host = room.players.find((player) => !player.away) ?? room.players[0];
  room.hostId = host?.id ?? null;
  room.incomingWords = [];
  if (host) {
    host.kickVoters = [];
    return announce(draft, { code: 'new-host', name: host.name });
  }
  // Whoever comes to an emptied room finds it open, and does not read what others said there.
  returnToLobby(draft);
  room.settings = { ...room.settings, locked: false };
  room.chat = [];
}

export function setRole(draft: Draft, player: Player, role: Role): Outcome {
  const { room } = draft;
  if (role === 'watch' && room.hostId !== player.id) return 'not-host';
  if (role === 'watch' && isPlaying(room)) return 'wrong-phase';
  if (player.role === 'watch' && role !== 'watch' && isFull(room)) return 'room-full';
  const othersDraw = room.players.some((other) => other !== player && other.role === 'play');
  if (role === 'guess' && player.role === 'play' && isPlaying(room) && !othersDraw) return 'no-drawer';
  player.role = role;
  showChange(draft);
  return null;
}

function expel(draft: Draft, target: Player): void {
  draft.room.kicked = [...draft.room.kicked, target.id];
  draft.effects.push({ type: 'kicked', playerId: target.id });
  removeSeat(draft, target, 'kicked');
}

export function kick(draft: Draft, targetId: string): Outcome {
  const target = findPlayer(draft.room, targetId);
  if (!target) return 'unknown-player';
  if (targetId === draft.room.hostId) return 'cannot-kick';
  expel(draft, target);
  return null;
}

/** The host cannot be voted out: a class must not be able to remove its teacher. */
export function voteKick(draft: Draft, voter: Player, targetId: string, vote: boolean): Outcome {
  const { room } = draft;
  const target = findPlayer(room, targetId);
  if (!room.settings.voteKick) return 'vote-kick-off';
  if (!target) return 'unknown-player';
  if (target === voter || targetId === room.hostId) return 'cannot-kick';

  const isNew = vote && !target.kickVoters.includes(voter.id);
  const others = target.kickVoters.filter((id) => id !== voter.id);
  target.kickVoters = vote ? [...others, voter.id] : others;
  const [votes, needed] = [target.kickVoters.length, kickVotesNeeded(room)];
  showChange(draft);
  if (vote && votes >= needed) expel(draft, target);
  else if (isNew) announce(draft, { code: 'kick-vote', name: target.name, votes, needed });
  return null;
}
