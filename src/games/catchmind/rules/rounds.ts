import { openRandom } from '../../../core/random.ts';
import type { Answer } from '../words/answer.ts';
import { planHints } from '../words/hints.ts';
import { announce, showChange } from './chatLog.ts';
import { dealChoices } from './deck.ts';
import { EMPTY_DRAWING, visibleActions } from './drawing.ts';
import { LIMITS, TIMES } from './limits.ts';
import { contestants, findPlayer, hasSolved, isPlaying, nextDrawer, stillGuessing } from './roster.ts';
import { drawerPoints, rank } from './scoring.ts';
import type { ChoosingPhase, Draft, DrawingPhase, Phase, RoomState } from './state.ts';
import type { Gain, RoundEnd } from './view.ts';

function enter(draft: Draft, phase: Phase): void {
  draft.room.phase = phase;
  showChange(draft);
}

function blankCanvas(room: RoomState): void {
  room.turn++;
  room.drawing = EMPTY_DRAWING;
}

export function forgetGame(room: RoomState): void {
  room.round = 0;
  room.gallery = [];
  for (const player of room.players) Object.assign(player, { score: 0, streak: 0 });
}

export function returnToLobby(draft: Draft): void {
  forgetGame(draft.room);
  blankCanvas(draft.room);
  enter(draft, { kind: 'lobby' });
}

/** What has been won in a round under way counts. */
export function stopGame(draft: Draft, code: 'game-over' | 'ended-by-host'): void {
  closeTurn(draft.room, true);
  enter(draft, { kind: 'ended', endedAt: draft.now, ranking: rank(contestants(draft.room)) });
  announce(draft, { code });
}

/** Starts the next round, or ends the game if there is none or nobody is left to draw it. */
export function nextRound(draft: Draft): void {
  const { room, now } = draft;
  const drawer = nextDrawer(room);
  if (!drawer || room.round >= room.totalRounds) return stopGame(draft, 'game-over');
  room.round++;
  blankCanvas(room);
  for (const player of room.players) player.wrongGuesses = 0;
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
  });
}

/** Pays the drawer and keeps the picture. A round that was cut short breaks nobody's row. */
function settle(room: RoomState, phase: DrawingPhase, cutShort: boolean): Gain[] {
  const points = drawerPoints(phase.solved, stillGuessing(room).length);
  for (const player of room.players) {
    if (!cutShort && player.id !== phase.drawerId && !hasSolved(room, player.id)) player.streak = 0;
  }
  const drawer = findPlayer(room, phase.drawerId);
  if (!drawer) return [...phase.solved];
  drawer.score += points;
  const actions = visibleActions(room.drawing);
  const picture = { round: room.round, word: phase.answer.text, drawerName: drawer.name, actions };
  if (actions.length > 0) room.gallery = [...room.gallery, picture];
  return [...phase.solved, { playerId: drawer.id, points }];
}

/** The drawer goes to the back only now, so that whoever joined meanwhile draws before they do again. */
function closeTurn(room: RoomState, cutShort: boolean): Gain[] {
  const { phase } = room;
  if (phase.kind !== 'choosing' && phase.kind !== 'drawing') return [];
  if (room.queue.includes(phase.drawerId)) {
    room.queue = [...room.queue.filter((id) => id !== phase.drawerId), phase.drawerId];
  }
  return phase.kind === 'drawing' ? settle(room, phase, cutShort) : [];
}

export function endRound(draft: Draft, phase: ChoosingPhase | DrawingPhase, reason: RoundEnd): void {
  const gains = closeTurn(draft.room, reason === 'drawer-left');
  const answer = phase.kind === 'drawing' ? phase.answer : null;
  const endsAt = draft.now + TIMES.revealMs;
  enter(draft, { kind: 'reveal', drawerId: phase.drawerId, endsAt, answer, reason, gains });
  announce(draft, { code: 'round-end', word: answer?.text ?? null, reason });
}

/** Runs after every change, so that no way of leaving or guessing can leave a round hanging. */
export function moveOnIfDone(draft: Draft): void {
  const { room } = draft;
  const { phase } = room;
  if (!isPlaying(room)) return;
  if (contestants(room).length < LIMITS.fewestPlayers) {
    closeTurn(room, true);
    returnToLobby(draft);
    return announce(draft, { code: 'too-few-players' });
  }
  if (phase.kind !== 'choosing' && phase.kind !== 'drawing') return;
  if (findPlayer(room, phase.drawerId)?.away ?? true) return endRound(draft, phase, 'drawer-left');
  if (phase.kind !== 'drawing' || phase.solved.length === 0) return;
  if (stillGuessing(room).length === 0) endRound(draft, phase, 'all-guessed');
  else if (room.settings.endOnFirstCorrect) endRound(draft, phase, 'first-correct');
}
