import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import { Notice } from '../../../../ui/Notice';
import { ProgressBar } from '../../../../ui/ProgressBar';
import type { ArtworkLoad } from '../../render/useArtwork';
import { RUN_TEXTS } from '../../texts';
import styles from './screen.module.css';

/** The wait for a map's pictures, and what to do if they do not come. */
export function SceneryStatus({ scenery }: { scenery: ArtworkLoad }): ReactElement | null {
  const texts = useTexts(RUN_TEXTS);
  if (scenery.artwork) return null;
  if (!scenery.failed) return <ProgressBar label={texts.loading} className={styles.scenery} />;
  const retry = (
    <Button size="small" onClick={scenery.retry}>
      {texts.retry}
    </Button>
  );
  return (
    <Notice tone="error" action={retry} className={styles.scenery}>
      {texts.loadFailed}
    </Notice>
  );
}
