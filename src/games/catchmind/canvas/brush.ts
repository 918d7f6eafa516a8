import { BLACK } from './palette';

export interface Brush {
  tool: 'pen' | 'eraser' | 'fill' | 'line' | 'box' | 'circle';
  /** An index into the palette. The eraser ignores it. */
  color: number;
  /** In logical units. */
  width: number;
}

export const WIDTHS = [2, 5, 12, 28] as const;

export const FIRST_BRUSH: Brush = { tool: 'pen', color: BLACK, width: WIDTHS[1] };
