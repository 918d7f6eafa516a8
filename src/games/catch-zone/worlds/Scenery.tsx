import { clsx } from 'clsx';
import { memo, useState, type ReactElement } from 'react';
import styles from './Scenery.module.css';
import { worldTheme } from './theme';
import { useWorld } from './useWorld';
import type { WorldId } from './worldIds';

export interface SceneryProps {
  world: WorldId;
}

/** The still picture behind the lanes. It fills its positioned parent, and a new world fades in over the last. */
export const Scenery = memo(function Scenery({ world }: SceneryProps): ReactElement {
  const newest = useWorld(world)?.scenery;
  const [pictures, setPictures] = useState<readonly string[]>([]);
  if (newest && newest !== pictures.at(-1)) setPictures([...pictures.slice(-1), newest]);
  return (
    <div className={clsx(styles.scenery, worldTheme(world))} data-testid="scenery" data-world={world}>
      {pictures.map((picture) => (
        <img
          key={picture}
          src={picture}
          alt=""
          draggable={false}
          onAnimationEnd={() => setPictures((shown) => shown.slice(-1))}
        />
      ))}
    </div>
  );
});
