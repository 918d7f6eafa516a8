/** One line of a ranking: a player, or a team. */
export interface Standing {
  playerId: string;
  name: string;
  score: number;
  /** Ties share a rank: 1, 1, 3. */
  rank: number;
}
