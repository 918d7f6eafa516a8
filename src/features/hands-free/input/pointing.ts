import type { Choice } from '../choice/choice';
import { distanceTo, type Target } from '../choice/targets';
import { useHandsFree, type Point } from '../handsFreeStore';
import type { MenuMethods } from '../menuMethods';
import { createEdgeScroll } from './edgeScroll';

const PIXELS = {
  /** The pointer chooses a control up to this far away. Dwell needs empty space, where waiting presses nothing. */
  reach: 240,
  dwellReach: 64,
  /** The chosen control stays chosen until another is this much nearer to the pointer. */
  stickiness: 10,
  /** After a press or a new screen, the pointer must move this far before dwell counts again. */
  away: 36,
  /** On a slider or a canvas, the pointer is dwelling while it stays within this distance. */
  still: 24,
  /** Moving this far from a slider lets go of it. */
  letGo: 160,
};

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const area = ({ left, top, right, bottom }: Target): number => (right - left) * (bottom - top);

/** Moves the choice by a pointer. */
export interface Pointing {
  /** Returns true if the dwell timer must restart although the same control is chosen. */
  move(point: Point, timeMs: number): boolean;
  /** Turns dwell off until the pointer has moved away from where it is now. */
  disarm(): void;
}

export function createPointing(choice: Choice, { press }: MenuMethods): Pointing {
  const scrollAtEdge = createEdgeScroll(choice);
  const reach = press === 'dwell' ? PIXELS.dwellReach : PIXELS.reach;
  let last: Point | null = null;
  let stillAt: Point | null = null;
  let disarmed: { at: Point | null; element: HTMLElement | null } | null = { at: null, element: null };

  function nearest(point: Point): HTMLElement | null {
    const { element } = choice.getState();
    const [first] = choice
      .targets()
      .map((target) => {
        const head = target.element === element ? PIXELS.stickiness : 0;
        return { target, distance: Math.max(distanceTo(target, point) - head, 0), head };
      })
      .filter(({ distance }) => distance <= reach)
      // The nearest wins. In a tie the smaller wins, and the chosen control counts as a quarter of its size.
      .sort(
        (a, b) =>
          a.distance - b.distance || area(a.target) / (a.head ? 4 : 1) - area(b.target) / (b.head ? 4 : 1),
      );
    return first?.target.element ?? null;
  }

  /** Passes the position to a busy surface or a control being adjusted. Returns that element, or null if none. */
  function holder(point: Point): HTMLElement | null {
    const { element, adjusting } = choice.getState();
    const { surface } = useHandsFree.getState();
    surface?.move(point);
    if (surface?.isBusy() && element === surface.element) return element;
    if (!adjusting || !element) return null;
    if (distanceTo(element.getBoundingClientRect(), point) > PIXELS.letGo) {
      choice.setState({ adjusting: null });
      return null;
    }
    adjusting.pointAt(point);
    return element;
  }

  return {
    move(point, timeMs) {
      last = point;
      if (disarmed) disarmed.at ??= point;
      const element = holder(point) ?? (scrollAtEdge(point, timeMs) ? null : nearest(point));
      const state = choice.getState();
      const placeMatters = state.adjusting !== null || element === useHandsFree.getState().surface?.element;
      const away = disarmed?.at && apart(disarmed.at, point) > PIXELS.away;
      if (away && (placeMatters || element !== disarmed?.element)) disarmed = null;

      const fresh = disarmed === null && element !== null;
      if (element !== state.element || fresh !== state.fresh) choice.choose(element, { fresh });
      if (!placeMatters || (stillAt && apart(stillAt, point) <= PIXELS.still)) return false;
      stillAt = point;
      return true;
    },
    disarm() {
      disarmed = { at: last, element: choice.getState().element };
    },
  };
}
