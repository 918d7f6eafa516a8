import { clsx } from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { To } from 'react-router';
import { CameraPanel } from '../../../features/camera/panel/CameraPanel';
import { GameFrame } from '../../../features/play/GameFrame';
import { GameToolbar } from '../../../features/play/GameToolbar';
import type { Play } from '../../../features/play/usePlay';
import { useMediaQuery } from '../../../platform/useMediaQuery';
import styles from './ZoneScreen.module.css';
import { MissionsCorner } from '../missions/MissionsCorner';
import { Scenery } from '../worlds/Scenery';
import { worldTheme } from '../worlds/theme';
import type { WorldId } from '../worlds/worldIds';

export interface ZoneScreenProps {
  title: string;
  play: Play;
  /** Why the run is over. */
  cause?: string;
  world: WorldId;
  layout: 'solo' | 'duel' | 'party';
  /** Where the toolbar's arrow leads; home if left out. */
  backTo?: To;
  rings?: ComponentProps<typeof CameraPanel>['rings'];
  /** Shown before a run. */
  readyMenu: ReactNode;
  /** Shown over everything else. */
  results: ReactNode;
  /** The players' HUDs and lanes. */
  children: ReactNode;
}

/** The screen that the score modes, Duel, Party and the Journey's stages share: a world, the tools and the camera. */
export function ZoneScreen(props: ZoneScreenProps): ReactElement {
  const { title, play, cause, world, layout, backTo, rings, readyMenu, results, children } = props;
  const ready = play.phase === 'ready';
  const roomy = useMediaQuery('(min-width: 1000px) and (min-aspect-ratio: 4/3)') && layout === 'solo';
  return (
    <GameFrame
      title={title}
      play={play}
      cause={cause}
      pauseHold="up"
      className={clsx(styles[layout], styles.page, worldTheme(world))}
    >
      <Scenery world={world} />
      <GameToolbar play={play} backTo={backTo} className={styles.toolbar} />
      {children}
      {ready && <div className={styles.menuPlace}>{readyMenu}</div>}
      {ready && layout === 'solo' && <MissionsCorner />}
      <div className={styles.camera} data-idle={(!play.camera && !ready) || undefined}>
        <CameraPanel
          enabled={play.camera}
          onEnable={() => play.chooseCamera(true)}
          compact={!roomy}
          rings={rings}
        />
      </div>
      {results}
    </GameFrame>
  );
}
