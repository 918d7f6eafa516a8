import type { ClientMessage } from '../protocol.ts';
import { checkOwnWords } from '../words/ownWords.ts';
import { isProfane } from '../words/profanity.ts';
import { showChange } from './chatLog.ts';
import { LIMITS } from './limits.ts';
import { contestants, isPlaying, plannedRounds } from './roster.ts';
import { forgetGame, nextRound, returnToLobby, stopGame } from './rounds.ts';
import { LIVE_SETTINGS, type Settings } from './settings.ts';
import type { Draft, Outcome } from './state.ts';
import { cleanText, countCharacters } from './text.ts';

/** A listed room's name is read by strangers, so it is filtered whatever the room has chosen. */
export function mergeSettings(
  current: Settings,
  change: Partial<Settings>,
): Settings | 'room-name-too-long' | 'profanity' {
  const settings = { ...current, ...change, name: cleanText(change.name ?? current.name) };
  if (countCharacters(settings.name) > LIMITS.roomNameLength) return 'room-name-too-long';
  const exposesName = settings.name !== current.name || (settings.listed && !current.listed);
  const filtered = settings.profanityFilter || settings.listed;
  return exposesName && filtered && isProfane(settings.name) ? 'profanity' : settings;
}

export function changeSettings(draft: Draft, change: Partial<Settings>): Outcome {
  const { room } = draft;
  if (isPlaying(room) && Object.keys(change).some((key) => !LIVE_SETTINGS.includes(key)))
    return 'wrong-phase';
  const settings = mergeSettings(room.settings, change);
  if (typeof settings === 'string') return settings;
  room.settings = settings;
  if (!settings.voteKick) for (const player of room.players) player.kickVoters = [];
  showChange(draft);
  return null;
}

/** The room keeps its old list until the whole of the new one has come and passed. */
export function receiveWords(draft: Draft, part: Extract<ClientMessage, { type: 'words' }>): Outcome {
  const { room } = draft;
  if (isPlaying(room)) return 'wrong-phase';
  if (part.total > LIMITS.ownWords) return 'too-many-words';
  const earlier = part.offset === 0 ? [] : room.incomingWords;
  if (part.offset !== earlier.length || part.offset + part.words.length > part.total) return 'malformed';
  if (part.words.some((word) => word.length > LIMITS.answersPerOwnWord)) return 'too-many-words';
  const checkedPart = checkOwnWords(part.words);
  if (!checkedPart.ok) return checkedPart.problem === 'word-too-long' ? 'word-too-long' : 'too-many-words';

  room.incomingWords = [...earlier, ...part.words.map((word) => word.map(cleanText))];
  if (room.incomingWords.length < part.total) return null;
  const checked = checkOwnWords(room.incomingWords);
  room.incomingWords = [];
  if (!checked.ok) return 'too-many-words';

  room.ownWords = checked.words;
  const withWords = room.settings.wordSource === 'both' ? 'both' : 'own';
  room.settings = { ...room.settings, wordSource: checked.words.length > 0 ? withWords : 'built-in' };
  showChange(draft);
  return null;
}

export function startGame(draft: Draft): Outcome {
  const { room } = draft;
  if (isPlaying(room)) return 'wrong-phase';
  if (room.closesAt !== null) return 'server-closing';
  const present = contestants(room).filter((player) => !player.away);
  if (present.length < LIMITS.fewestPlayers) return 'too-few-players';
  if (!present.some((player) => player.role === 'play')) return 'no-drawer';
  if (room.settings.wordSource === 'own' && room.ownWords.length === 0) return 'no-own-words';
  forgetGame(room);
  room.totalRounds = plannedRounds(room);
  nextRound(draft);
  return null;
}

export function endGame(draft: Draft): Outcome {
  if (!isPlaying(draft.room)) return 'wrong-phase';
  stopGame(draft, 'ended-by-host');
  return null;
}

export function reopenLobby(draft: Draft): Outcome {
  if (isPlaying(draft.room)) return 'wrong-phase';
  returnToLobby(draft);
  return null;
}
