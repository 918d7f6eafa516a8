import { useEffect, useState } from 'react';
import type { MapDefinition } from '../maps/mapDefinition';
import { loadArtwork, type Artwork } from './artwork';

export interface ArtworkLoad {
  /** One for each country that the map passes through. */
  artwork: readonly Artwork<HTMLImageElement>[] | null;
  failed: boolean;
  retry(): void;
}

export function useArtwork(map: MapDefinition): ArtworkLoad {
  const [attempt, setAttempt] = useState(0);
  const [failedAttempt, setFailedAttempt] = useState<number | null>(null);
  const [artwork, setArtwork] = useState<ArtworkLoad['artwork']>(null);

  useEffect(() => {
    let wanted = true;
    Promise.all((map.countries ?? [map]).map(loadArtwork)).then(
      (loaded) => wanted && setArtwork(loaded),
      (error: unknown) => {
        console.error(error);
        if (wanted) setFailedAttempt(attempt);
      },
    );
    return () => {
      wanted = false;
    };
  }, [map, attempt]);

  return { artwork, failed: failedAttempt === attempt, retry: () => setAttempt(attempt + 1) };
}
