import { applyDrawOp, CANVAS, EMPTY_DRAWING, type Drawing, type DrawOp } from '../rules/drawing';
import { DEFAULT_SETTINGS } from '../rules/settings';
import type { RoomSummary } from '../protocol';
import type { ChatEntry, Hint, PhaseView, PlayerView, RoomView, Standing } from '../rules/view';

const NAMES = ['Ann', '김철수', '이영희', 'Maximiliana Rose', '홍길동'];

export function samplePlayers(count: number): PlayerView[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    name: NAMES[index] ?? `Pupil ${index}`,
    role: 'play',
    connected: index !== 4,
    score: (80 + index * 20) % 135,
    solved: index % 3 === 2,
    kickVotes: 0,
    votedByMe: false,
  }));
}

export const WORD = { text: '호랑이', meaning: null };
export const CHOICES = [WORD, { text: 'rainbow', meaning: '무지개' }, { text: '자전거', meaning: null }];
export const HINT: Hint = { cells: ['ㅎ', null, 'ㅇ'], category: 'animal' };

export const RANKING: Standing[] = [
  { playerId: 'p2', name: '이영희', score: 120, rank: 1 },
  { playerId: 'p1', name: '김철수', score: 95, rank: 2 },
  { playerId: 'p0', name: 'Ann', score: 80, rank: 3 },
  { playerId: 'p3', name: 'Maximiliana Rose', score: 12, rank: 4 },
];

export const PICTURE = { round: 1, word: '호랑이', drawerName: '김철수' };

/** As `p0` sees them. A sample room's clock starts at zero. */
export const PHASES = {
  lobby: { kind: 'lobby' },
  choosing: { kind: 'choosing', drawerId: 'p0', endsAt: 15_000, choices: CHOICES },
  waiting: { kind: 'choosing', drawerId: 'p1', endsAt: 15_000, choices: null },
  drawing: { kind: 'drawing', drawerId: 'p0', endsAt: 45_000, word: WORD, hint: HINT },
  guessing: { kind: 'drawing', drawerId: 'p1', endsAt: 45_000, word: null, hint: HINT },
  lastSeconds: { kind: 'drawing', drawerId: 'p1', endsAt: 10_000, word: null, hint: HINT },
  reveal: {
    kind: 'reveal',
    drawerId: 'p1',
    endsAt: 4000,
    word: WORD,
    reason: 'time',
    gains: [],
    nextDrawerId: 'p2',
  },
  ended: { kind: 'ended', ranking: RANKING, gallery: [1, 2, 3, 4].map((round) => ({ ...PICTURE, round })) },
} satisfies Record<string, PhaseView>;

export function sampleView(changes: Partial<RoomView> = {}): RoomView {
  return {
    code: 'K7M3XP',
    meId: 'p0',
    hostId: 'p0',
    players: samplePlayers(5),
    settings: { ...DEFAULT_SETTINGS, name: '초보 환영방' },
    ownWordCount: 0,
    round: 3,
    totalRounds: 5,
    turn: 3,
    kickVotesNeeded: 3,
    closesAt: null,
    phase: PHASES.lobby,
    ...changes,
  };
}

export const CHAT_LOG: ChatEntry[] = [
  { id: 1, kind: 'system', note: { code: 'round-start', round: 3, name: '김철수' } },
  { id: 2, kind: 'wrong', playerId: 'p2', name: '이영희', text: '강아지' },
  { id: 3, kind: 'chat', playerId: 'p4', name: '홍길동', text: '뭐지 ㅋㅋ' },
  { id: 4, kind: 'system', note: { code: 'hint-letters', cells: HINT.cells } },
  { id: 5, kind: 'wrong', playerId: 'p0', name: 'Ann', text: 'tigre', near: 'close' },
  { id: 6, kind: 'wrong', playerId: 'p4', name: '홍길동', text: null, near: 'close' },
  { id: 7, kind: 'correct', playerId: 'p2', name: '이영희', text: null, points: 35 },
];

export const LISTED: RoomSummary[] = [
  {
    code: 'K7M3XP',
    name: '초보 환영방',
    hostName: 'Ann',
    language: 'ko',
    players: 5,
    playing: true,
    full: false,
    locked: false,
  },
  {
    code: 'W4TX9C',
    name: '',
    hostName: 'Ben',
    language: 'en',
    players: 40,
    playing: false,
    full: true,
    locked: false,
  },
];

function line(width: number, ...path: number[]): DrawOp {
  const points = [...path, ...path.slice(-2)].map((units) => Math.round(units * CANVAS.stepsPerUnit));
  return { op: 'start', color: 3, width, points };
}

function ring(x: number, y: number, radius: number): DrawOp {
  const angles = Array.from({ length: 25 }, (_, step) => (step * Math.PI) / 12);
  return line(5, ...angles.flatMap((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]));
}

function fill(color: number, x: number, y: number): DrawOp {
  return { op: 'fill', color, x: x * CANVAS.stepsPerUnit, y: y * CANVAS.stepsPerUnit };
}

export const TIGER: Drawing = [
  ...[ring(270, 195, 110), ring(175, 92, 30), ring(365, 92, 30)],
  ...[fill(7, 270, 195), fill(6, 175, 92), fill(6, 365, 92), fill(10, 5, 5)],
  ...[line(18, 228, 180), line(18, 312, 180), line(22, 270, 218)],
  line(5, 232, 238, 242, 256, 260, 254, 270, 228, 280, 254, 298, 256, 308, 238),
  ...[line(12, 270, 92, 270, 135), line(12, 238, 97, 244, 125), line(12, 302, 97, 296, 125)],
  ...[line(12, 166, 205, 198, 208), line(12, 374, 205, 342, 208)],
].reduce((drawing, op) => applyDrawOp(drawing, op) ?? drawing, EMPTY_DRAWING);
