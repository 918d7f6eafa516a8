/** Takes the way the player is facing now as straight ahead. */
export function recentre(): void {}

/** Asks the player to look straight ahead, and recentres a moment later. */
export function recentreSoon(): void {}
