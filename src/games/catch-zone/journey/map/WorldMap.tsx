import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { useReducedMotion } from '../../../../platform/reducedMotion';
import { useMediaQuery } from '../../../../platform/useMediaQuery';
import { IconButton } from '../../../../ui/Button';
import { WORLD_IDS } from '../../worlds/worldIds';
import { nextStage, type JourneyProgress } from '../progress';
import { Island } from './Island';
import { MAP_TEXTS } from './texts';
import styles from './WorldMap.module.css';

export interface WorldMapProps {
  progress: JourneyProgress;
}

/** The five islands, in a row or a column that scrolls. It fills its parent, and opens at the next stage. */
export function WorldMap({ progress }: WorldMapProps): ReactElement {
  const texts = useTexts(MAP_TEXTS);
  const still = useReducedMotion();
  const upright = useMediaQuery('(orientation: portrait)');
  const scroller = useRef<HTMLDivElement>(null);
  const nextWorld = nextStage(progress)?.world ?? WORLD_IDS.at(-1);

  useLayoutEffect(() => {
    scroller.current
      ?.querySelector(`[data-world="${nextWorld}"]`)
      ?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [nextWorld, upright]);

  function scrollWorlds(by: number): void {
    const { current } = scroller;
    current?.scrollBy({
      left: (by * current.scrollWidth) / WORLD_IDS.length,
      top: (by * current.scrollHeight) / WORLD_IDS.length,
      behavior: still ? 'instant' : 'smooth',
    });
  }

  return (
    <div className={styles.map}>
      <div
        ref={scroller}
        className={styles.scroller}
        // A mouse wheel only scrolls vertically, so it is made to scroll the row sideways.
        onWheel={({ currentTarget, deltaY, ctrlKey }) => ctrlKey || currentTarget.scrollBy({ left: deltaY })}
      >
        {WORLD_IDS.map((world) => (
          <Island key={world} world={world} progress={progress} />
        ))}
      </div>
      <IconButton
        className={styles.earlier}
        label={texts.earlier}
        icon={ChevronLeft}
        onClick={() => scrollWorlds(-1)}
      />
      <IconButton
        className={styles.later}
        label={texts.later}
        icon={ChevronRight}
        onClick={() => scrollWorlds(1)}
      />
    </div>
  );
}
