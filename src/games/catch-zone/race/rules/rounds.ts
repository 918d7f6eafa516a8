import { openRandom } from '../../../../core/random.ts';
import { byScore, contestants, everyone, finishers } from '../../../../rooms/roster.ts';
import { showChange } from '../../../../rooms/state.ts';
import type { GameEnd } from '../../../../rooms/view.ts';
import { newRun } from '../../rules/run.ts';
import { timedSetup } from '../../rules/timed.ts';
import { lastStep, MOVE_LIMITS, openSteps, remainingMs, type Fall } from './fall.ts';
import { playAllTo, setProgress } from './moves.ts';
import type { RaceServerMessage } from './protocol.ts';
import { teamStandings } from './standings.ts';
import { NO_GAME, type Draft, type HandlerResult, type RaceState } from './state.ts';
import { dealTeams } from './teams.ts';
import type { RacePhase, RaceResults } from './view.ts';

export const RACE_TIMES = {
  countdownMs: 5000,
  /** The countdown after a pause. */
  resumeMs: 3000,
  betweenRoundsMs: 7000,
  liveScoresMs: 1000,
} as const;

function enter(draft: Draft, phase: RacePhase): void {
  draft.room.phase = phase;
  draft.room.pausedAt = null;
  showChange(draft);
}

export function countDown(draft: Draft, fall: Omit<Fall, 'startsAt'>, ms: number): void {
  const startsAt = draft.now + ms;
  draft.room.fall = { ...fall, startsAt };
  enter(draft, { kind: 'countdown', endsAt: startsAt });
}

/** A newcomer gets a team at once, and a run if the fall has not begun. */
function enterContestants(room: RaceState, fall: Fall): void {
  const isOpen = room.phase.kind === 'countdown' && fall.fromStep === 0;
  for (const player of contestants(room)) {
    if (room.settings.teams > 0) player.team ??= dealTeams(room).get(player.id) ?? null;
    if (isOpen && !player.progress) setProgress(room, player, { run: newRun(fall.setup), batch: 0 });
  }
}

function nextRound(draft: Draft): void {
  const { room } = draft;
  const { seconds, speedPercent } = room.settings;
  const random = openRandom(room.random);
  const setup = timedSetup(random.between(0, 0xffff_ffff), seconds);
  room.random = random.state;
  room.round++;
  for (const player of everyone(room)) Object.assign(player, { progress: null, finished: false });
  countDown(draft, { turn: ++room.turn, setup, speedPercent, fromStep: 0 }, RACE_TIMES.countdownMs);
}

function forgetGame(room: RaceState): void {
  room.round = 0;
  room.fall = null;
  for (const player of everyone(room)) Object.assign(player, NO_GAME);
}

export function returnToLobby(draft: Draft): void {
  forgetGame(draft.room);
  enter(draft, { kind: 'lobby' });
}

export function startGame(draft: Draft): HandlerResult {
  forgetGame(draft.room);
  draft.room.gameNumber++;
  nextRound(draft);
  return null;
}

function resultsOf(room: RaceState, cause: GameEnd): RaceResults {
  const { gameNumber, round: rounds } = room;
  const ranking = byScore(
    finishers(room).map(({ id, name, score, team, roundScores }) => ({
      playerId: id,
      name,
      score,
      team,
      roundScores: Array.from({ length: rounds }, (_, index) => roundScores[index + 1] ?? null),
    })),
  );
  return { gameNumber, cause, rounds, ranking, teams: teamStandings(ranking) };
}

/** Of a round under way, what each page has reported so far counts. */
export function stopGame(draft: Draft, cause: GameEnd): void {
  const { room, now } = draft;
  room.results = { view: resultsOf(room, cause), viewerIds: everyone(room).map(({ id }) => id) };
  room.fall = null;
  for (const player of everyone(room)) Object.assign(player, { progress: null, ready: false });
  enter(draft, { kind: 'ended', endedAt: now });
}

export function awaitLastMoves(draft: Draft): void {
  enter(draft, { kind: 'finishing', endsAt: draft.now + MOVE_LIMITS.lateMs });
}

function closeRound(draft: Draft, fall: Fall): void {
  const { room, now } = draft;
  const skipped = fall.startsAt === null;
  playAllTo(room, skipped ? fall.fromStep : lastStep(fall));
  if (room.round >= room.settings.rounds) stopGame(draft, 'game-over');
  else enter(draft, { kind: 'scores', endsAt: now + RACE_TIMES.betweenRoundsMs });
}

export function moveOn(draft: Draft): void {
  const { phase, fall, pausedAt, players } = draft.room;
  if (!fall) return;
  enterContestants(draft.room, fall);
  if (phase.kind !== 'finishing' || pausedAt !== null) return;
  // A player who has only just dropped is waited for, since their page will send its moves again.
  if (players.every(({ progress, finished, away }) => !progress || finished || away)) closeRound(draft, fall);
}

/** Sends everyone the same message, which is cheaper than building and comparing a view for each player. */
function sendScores(draft: Draft, fall: Fall): void {
  const { room, now, effects } = draft;
  playAllTo(room, openSteps(fall, now).first);
  const scores = room.players.flatMap(({ id, progress }) => (progress ? [[id, progress.run.score]] : []));
  const message: RaceServerMessage = { type: 'scores', scores: Object.fromEntries(scores) };
  effects.push({ type: 'broadcast', message });
  room.scoresAt = now + RACE_TIMES.liveScoresMs;
}

export function nextDeadline({ phase, pausedAt, scoresAt }: RaceState): number | null {
  if (pausedAt !== null || !('endsAt' in phase)) return null;
  return phase.kind === 'racing' ? Math.min(scoresAt, phase.endsAt) : phase.endsAt;
}

export function meetDeadline(draft: Draft): void {
  const { room, now } = draft;
  const { phase, fall } = room;
  if (!fall || phase.kind === 'scores') return nextRound(draft);
  if (phase.kind === 'countdown') {
    room.scoresAt = now + RACE_TIMES.liveScoresMs;
    enter(draft, { kind: 'racing', endsAt: now + remainingMs(fall) });
  } else if (phase.kind !== 'racing') closeRound(draft, fall);
  else if (now < phase.endsAt) sendScores(draft, fall);
  else awaitLastMoves(draft);
}
