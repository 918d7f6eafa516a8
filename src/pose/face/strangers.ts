import { separation, type Crop } from './crop';

const STRANGER = {
  /** One who is not seen for this long has left. */
  forgetMs: 4000,
  /** In units of `separation`: a face this near to a known stranger is that stranger. */
  sameWithin: 0.7,
  /** One who stays this near to a spot for `settleMs` is not walking past. */
  settledWithin: 0.2,
  settleMs: 500,
};

/** Somebody in view who has no player's place. */
export interface Stranger {
  crop: Crop;
  seenMs: number;
  /** A watcher was seen while every place was taken, and so cannot be a player who has moved. */
  isWatcher: boolean;
  firstSeenMs: number;
  /** The spot that they have stayed near, and since when. */
  stay: { crop: Crop; sinceMs: number };
}

export interface Strangers {
  all(): readonly Stranger[];
  at(crop: Crop): Stranger | undefined;
  /** Records a sighting, of a known stranger or a new one. */
  note(crop: Crop, timeMs: number, isWatcher: boolean): Stranger;
  remove(stranger: Stranger): void;
  forgetOld(timeMs: number): void;
}

export function hasSettled({ stay, seenMs }: Stranger): boolean {
  return seenMs - stay.sinceMs >= STRANGER.settleMs;
}

export function isWalking(stranger: Stranger): boolean {
  return stranger.stay.sinceMs > stranger.firstSeenMs && !hasSettled(stranger);
}

export function createStrangers(): Strangers {
  let known: Stranger[] = [];

  function at(crop: Crop): Stranger | undefined {
    return known
      .filter((stranger) => separation(stranger.crop, crop) < STRANGER.sameWithin)
      .sort((a, b) => separation(a.crop, crop) - separation(b.crop, crop))[0];
  }

  return {
    all: () => known,
    at,
    note(crop, timeMs, isWatcher) {
      const was = at(crop);
      // The detector's sizes differ from window to window, so only the position counts.
      const stayed =
        was && separation(was.stay.crop, { ...crop, size: was.stay.crop.size }) < STRANGER.settledWithin;
      const stranger = {
        crop,
        seenMs: timeMs,
        firstSeenMs: was?.firstSeenMs ?? timeMs,
        isWatcher: isWatcher || (was?.isWatcher ?? false),
        stay: stayed ? was.stay : { crop, sinceMs: timeMs },
      };
      known = [...known.filter((other) => other !== was), stranger];
      return stranger;
    },
    remove(stranger) {
      known = known.filter((other) => other !== stranger);
    },
    forgetOld(timeMs) {
      known = known.filter(({ seenMs }) => timeMs - seenMs < STRANGER.forgetMs);
    },
  };
}
