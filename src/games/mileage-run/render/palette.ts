/** The colours of ui/tokens.css that the canvas uses, and the traveller's own. */
export const COLOR = {
  ink: '#33203b',
  paper: '#fff',
  cream: '#fff7e8',
  sun: '#ffc53d',
  tomato: '#ff7a66',
  tomatoDeep: '#c22f25',
  leaf: '#62cf87',
  sky: '#6cc4f8',
  skyDeep: '#1763b3',
  grape: '#b99bff',
  skin: '#ffd9b8',
  blush: '#ffab98',
  hair: '#7a4a3a',
} as const;
