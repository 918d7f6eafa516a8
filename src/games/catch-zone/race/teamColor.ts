const HUES = ['tomato', 'sky', 'leaf', 'sun'];

/** In the order of the teams' names. Both shades carry ink text. */
export function teamColor(team: number, shade: '' | '-soft' = ''): string {
  return `var(--color-${HUES[team]}${shade})`;
}
