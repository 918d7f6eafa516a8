import { openRandom } from '../../../core/random.ts';
import { everyone, findPlayer, rank } from '../../../rooms/roster.ts';
import { showChange } from '../../../rooms/state.ts';
import type { GameEnd } from '../../../rooms/view.ts';
import type { Answer } from '../words/answer.ts';
import { planHints } from '../words/hints.ts';
import { announce } from './chatLog.ts';
import { dealChoices } from './deck.ts';
import { EMPTY_DRAWING, visibleActions } from './drawing.ts';
import { packActions } from './gallery.ts';
import { TIMES } from './limits.ts';
import { hasSolved, nextDrawer, plannedRounds, stillGuessing } from './roster.ts';
import { drawerPoints } from './scoring.ts';
import type {
  ChoosingPhase,
  Draft,
  DrawingPhase,
  HandlerResult,
  CatchmindPhase,
  CatchmindState,
} from './state.ts';
import type { Gain, RoundEnd } from './view.ts';
import { wordResult } from './wordResults.ts';

function enter(draft: Draft, phase: CatchmindPhase): void {
  const { room, now } = draft;
  room.phase = phase;
  // A drawer who leaves ends even a paused round. The pause then holds the next phase at its start.
  if (room.pausedAt !== null) room.pausedAt = 'endsAt' in phase ? now : null;
  showChange(draft);
}

function blankCanvas(room: CatchmindState): void {
  room.turn++;
  room.drawing = EMPTY_DRAWING;
}

function forgetGame(room: CatchmindState): void {
  room.round = 0;
  room.wordResults = [];
  room.gallery = [];
  for (const player of everyone(room)) Object.assign(player, { score: 0, streak: 0 });
}

export function returnToLobby(draft: Draft): void {
  forgetGame(draft.room);
  blankCanvas(draft.room);
  enter(draft, { kind: 'lobby' });
}

export function startGame(draft: Draft): HandlerResult {
  const { room } = draft;
  if (!room.players.some(({ role, away }) => role === 'play' && !away)) return 'no-drawer';
  if (room.settings.wordSource === 'own' && room.ownWords.length === 0) return 'no-own-words';
  forgetGame(room);
  room.gameNumber++;
  room.totalRounds = plannedRounds(room);
  nextRound(draft);
  return null;
}

/** Points won in the unfinished round count, and its word is revealed. */
export function stopGame(draft: Draft, cause: GameEnd): void {
  const { room, now } = draft;
  const { phase } = room;
  // A drawer who leaves ends the round, and perhaps in the same moment the game, so its reveal is never seen.
  const isUntold =
    phase.kind === 'drawing' || (phase.kind === 'reveal' && phase.endsAt === now + TIMES.revealMs);
  const answer = isUntold ? phase.answer : null;
  closeTurn(draft, true);
  const { gameNumber, gallery, wordResults: words } = room;
  const viewerIds = everyone(room).map(({ id }) => id);
  room.results = { gameNumber, cause, answer, ranking: rank(room), gallery, words, viewerIds };
  room.gallery = [];
  // The gallery keeps a packed copy, in a quarter of the memory.
  room.drawing = EMPTY_DRAWING;
  enter(draft, { kind: 'ended', endedAt: now });
  announce(draft, answer ? { code: cause, word: answer.text } : { code: cause });
}

/** Starts the next round, or ends the game if there is none or nobody is left to draw it. */
export function nextRound(draft: Draft): void {
  const { room, now } = draft;
  const drawer = nextDrawer(room);
  if (!drawer || room.round >= room.totalRounds) return stopGame(draft, 'game-over');
  room.round++;
  blankCanvas(room);
  for (const player of everyone(room)) player.wrongGuesses = 0;
  const choices = dealChoices(room);
  enter(draft, { kind: 'choosing', drawerId: drawer.id, endsAt: now + TIMES.chooseMs, choices });
  announce(draft, { code: 'round-start', round: room.round, name: drawer.name });
}

export function startDrawing(draft: Draft, { drawerId }: ChoosingPhase, answer: Answer): void {
  const { room, now } = draft;
  const random = openRandom(room.random);
  const hintPlan = planHints(answer.text, random);
  room.random = random.state;
  room.usedWords = [...room.usedWords, answer.id];
  enter(draft, {
    kind: 'drawing',
    drawerId,
    startedAt: now,
    endsAt: now + room.settings.roundSeconds * 1000,
    answer,
    categoryShown: false,
    hintPlan,
    hintsOpen: 0,
    solved: [],
    wrong: [],
  });
}

/** Scores the drawer and keeps the picture. A round that was cut short breaks nobody's streak. */
function settle({ room, now }: Draft, phase: DrawingPhase, cutShort: boolean): Gain[] {
  const missed = stillGuessing(room).length;
  const points = drawerPoints(phase.solved, missed);
  for (const player of everyone(room)) {
    if (!cutShort && player.id !== phase.drawerId && !hasSolved(room, player.id)) player.streak = 0;
  }
  const drawer = findPlayer(room, phase.drawerId);
  if (!drawer) return [...phase.solved];
  drawer.score += points;
  room.wordResults = [...room.wordResults, wordResult(room, phase, drawer, missed)];
  const packed = packActions(visibleActions(room.drawing));
  const label = { round: room.round, word: phase.answer.text, drawerName: drawer.name };
  if (packed.length > 0) room.gallery = [...room.gallery, { ...label, finishedAt: now, packed }];
  return [...phase.solved, { playerId: drawer.id, points }];
}

/**
 * The drawer goes to the back of the queue only now, so that anyone who joined meanwhile draws before they do again.
 */
function closeTurn(draft: Draft, cutShort: boolean): Gain[] {
  const { room } = draft;
  const { phase } = room;
  if (phase.kind !== 'choosing' && phase.kind !== 'drawing') return [];
  if (room.queue.includes(phase.drawerId)) {
    room.queue = [...room.queue.filter((id) => id !== phase.drawerId), phase.drawerId];
  }
  return phase.kind === 'drawing' ? settle(draft, phase, cutShort) : [];
}

export function endRound(draft: Draft, phase: ChoosingPhase | DrawingPhase, reason: RoundEnd): void {
  const gains = closeTurn(draft, reason === 'drawer-left' || reason === 'skipped');
  const answer = phase.kind === 'drawing' ? phase.answer : null;
  const endsAt = draft.now + TIMES.revealMs;
  enter(draft, { kind: 'reveal', drawerId: phase.drawerId, endsAt, answer, reason, gains });
  announce(draft, { code: 'round-end', word: answer?.text ?? null, reason });
}

export function moveOn(draft: Draft): void {
  const { room } = draft;
  const { phase } = room;
  if (room.pausedAt !== null || (phase.kind !== 'choosing' && phase.kind !== 'drawing')) return;
  if (findPlayer(room, phase.drawerId)?.away ?? true) return endRound(draft, phase, 'drawer-left');
  if (phase.kind !== 'drawing' || phase.solved.length === 0) return;
  if (stillGuessing(room).length === 0) endRound(draft, phase, 'all-guessed');
  else if (room.settings.endOnFirstCorrect) endRound(draft, phase, 'first-correct');
}
