import type { Summary } from '../connection/roomServer';
import type { EnterRoom } from '../entry/useEnterRoom';
import type { Invitation } from '../lobby/useInvitation';
import type { RoomProblem } from '../room';

export const ENTER: EnterRoom = {
  nickname: '',
  busy: false,
  failure: null,
  create: () => undefined,
  join: () => undefined,
};

const OPEN = { hostName: 'Ann', full: false, locked: false };

export const LISTED: Summary[] = [
  { ...OPEN, code: 'K7M3XP', name: '초보 환영방', language: 'ko', players: 5, playing: true },
  { ...OPEN, code: 'W4TX9C', name: '', language: 'en', players: 40, playing: false, full: true },
];

export function sampleInvitation(onlyHere = false): Invitation {
  const site = onlyHere ? 'http://localhost:8080' : 'http://192.168.0.12:8080';
  return { code: 'K7M3XP', link: `${site}/games/sample/K7M3XP`, joinLink: `${site}/join`, onlyHere };
}

export const PROBLEMS: RoomProblem[] = [
  'room-not-found',
  'room-gone',
  'room-full',
  'room-locked',
  'kicked',
  'replaced',
  'connection-lost',
  'server-closing',
  'no-server',
  'unreachable',
  'wrong-version',
];
