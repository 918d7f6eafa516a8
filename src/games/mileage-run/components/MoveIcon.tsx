import { ArrowBigDown, ArrowBigLeft, ArrowBigRight, ArrowBigUp, Laugh } from 'lucide-react';
import type { ReactElement } from 'react';
import type { MoveControls } from '../useMoveControls';

const ICONS = { up: ArrowBigUp, down: ArrowBigDown, left: ArrowBigLeft, right: ArrowBigRight, mouth: Laugh };

export interface MoveIconProps {
  move: keyof MoveControls;
  controls: MoveControls;
  size: string;
}

/** Shows what the player does for a move: the head's movement, or else the way that the traveller goes. */
export function MoveIcon({ move, controls, size }: MoveIconProps): ReactElement {
  const way = controls[move];
  const byHand = move === 'jump' ? 'up' : 'down';
  const Icon = ICONS[way === 'keys' || way === 'touch' ? byHand : way];
  return <Icon aria-hidden size={size} fill="var(--color-paper)" />;
}
