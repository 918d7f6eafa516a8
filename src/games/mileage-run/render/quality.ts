/** How much detail the picture gives up on a slow machine. The course, the speed and the view ahead never change. */
export interface Quality {
  /** Canvas pixels to a screen pixel. */
  resolution: number;
  /** Without it, all but the nearest layer of the background stand still, as one picture. */
  parallax: boolean;
  /** If the mean frame takes longer than this, the next lower quality is used. */
  slowFrameMs: number;
}

const FULL: Quality = { resolution: 1, parallax: true, slowFrameMs: 1000 / 50 };

/** Best first. Half the resolution is plain to see, so it takes slower frames to get there. */
export const QUALITIES: readonly Quality[] = [
  FULL,
  { resolution: 1, parallax: false, slowFrameMs: 1000 / 40 },
  { resolution: 0.5, parallax: false, slowFrameMs: 1000 / 40 },
];

/** Frames are judged over this long, so that one hitch changes nothing. */
const WINDOW_MS = 1500;
/** A browser that saves power holds frames to about this length, however little is drawn. */
const THROTTLED_FRAME_MS = { least: 31, most: 36 };

function isThrottled(meanMs: number): boolean {
  return meanMs >= THROTTLED_FRAME_MS.least && meanMs <= THROTTLED_FRAME_MS.most;
}

export interface AdaptiveQuality {
  current(): Quality;
  /** Call for every frame drawn during play. */
  noteFrame(frameMs: number): void;
}

/**
 * Lowers the quality while frames are slow. If they stay at 30 a second at every quality, the browser is saving power,
 * and full quality returns for good.
 */
export function createAdaptiveQuality(): AdaptiveQuality {
  let level = 0;
  let settled = false;
  let meanAtFullMs = 0;
  let frames = 0;
  let totalMs = 0;

  const current = (): Quality => QUALITIES[level] ?? FULL;

  function judge(meanMs: number): void {
    if (level === 0) meanAtFullMs = meanMs;
    if (meanMs <= current().slowFrameMs) return;
    if (level < QUALITIES.length - 1) {
      level += 1;
      return;
    }
    settled = true;
    if (isThrottled(meanAtFullMs) && isThrottled(meanMs)) level = 0;
  }

  return {
    current,
    noteFrame(frameMs) {
      if (settled) return;
      frames += 1;
      totalMs += frameMs;
      if (totalMs < WINDOW_MS) return;
      judge(totalMs / frames);
      frames = totalMs = 0;
    },
  };
}
