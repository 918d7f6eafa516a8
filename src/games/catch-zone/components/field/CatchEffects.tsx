import { memo, useRef, type ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { useReducedMotion } from '../../../../platform/reducedMotion';
import type { ZoneStore } from '../../store';
import { ZONE_TEXTS } from '../../texts';
import { usePlayerEvents } from '../../usePlayerEvents';
import { burst, floatText, shake } from './effects';
import styles from './Field.module.css';

export interface CatchEffectsProps {
  events: ZoneStore['events'];
  player: number;
}

/** Particles, floating points and shake for one player's field. None of it under reduced motion. */
export const CatchEffects = memo(function CatchEffects({ events, player }: CatchEffectsProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const still = useReducedMotion();
  const element = useRef<HTMLDivElement>(null);

  usePlayerEvents(events, (event) => {
    const layer = element.current;
    if (still || !layer?.parentElement || event.player !== player || !('item' in event)) return;
    const { type, item } = event;
    if (type === 'missed' || type === 'exploded') shake(layer.parentElement);
    if (type === 'spawned' || type === 'passed' || type === 'missed') return;
    burst(layer, item);
    if (event.type === 'caught') floatText(layer, item.zone, `+${event.points}`);
    if (type === 'shielded') floatText(layer, item.zone, texts.blocked);
    if (type === 'collected') floatText(layer, item.zone, texts.items[item.kind]);
  });

  return <div ref={element} className={styles.effects} data-testid="effects" aria-hidden />;
});
