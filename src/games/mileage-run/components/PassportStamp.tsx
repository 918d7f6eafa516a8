import type { CSSProperties, ReactElement } from 'react';
import { useLanguage } from '../../../platform/language';
import { Sprite } from '../../../ui/Sprite';
import type { MapDefinition } from '../maps/mapDefinition';
import { pictureUrl } from '../render/pictures';
import styles from './badges.module.css';

/** Gives CSS the map's hue as `--hue-soft` and `--hue-deep`. */
export function hueStyle({ hue }: MapDefinition): CSSProperties & Record<`--${string}`, string> {
  return {
    '--hue-soft': `var(--color-${hue}-soft)`,
    '--hue-deep': `var(--color-${hue}-deep)`,
  };
}

export interface PassportStampProps {
  map: MapDefinition;
  /** Left out, the place for the stamp is shown empty. */
  atMs?: number;
}

export function PassportStamp({ map, atMs }: PassportStampProps): ReactElement {
  const language = useLanguage();
  return (
    <div className={styles.stamp} style={hueStyle(map)} data-stamped={atMs !== undefined}>
      <Sprite src={pictureUrl(map.finishGateStyle)} />
      <strong>{map.displayName[language]}</strong>
      {atMs !== undefined && (
        <small>{new Date(atMs).toLocaleDateString(language, { dateStyle: 'short' })}</small>
      )}
    </div>
  );
}
