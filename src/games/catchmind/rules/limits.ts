/** Lengths are in characters, as `countCharacters` counts them. */
export const LIMITS = {
  fewestPlayers: 2,
  /** A host who only watches is not counted. */
  mostPlayers: 40,
  nicknameLength: 16,
  roomNameLength: 30,
  messageLength: 100,
  messagesPerWindow: 5,
  messageWindowMs: 3000,
  freeWrongGuesses: 10,
  slowGuessMs: 2000,
  drawingPoints: 50_000,
  batchPoints: 200,
  ownWords: 2000,
  ownWordLength: 32,
  /** The word itself included. */
  answersPerOwnWord: 8,
  fewestRounds: 1,
  mostRounds: 40,
  shortestRoundSeconds: 30,
  longestRoundSeconds: 180,
  chatHistory: 100,
} as const;

export const TIMES = {
  chooseMs: 15_000,
  /** A second to read the answer, then 3-2-1. */
  revealMs: 4000,
  /** How long a round waits for a dropped drawer, or for a dropped guesser who is the last one left. */
  graceMs: 10_000,
  seatHeldMs: 60_000,
  emptyRoomMs: 600_000,
} as const;
