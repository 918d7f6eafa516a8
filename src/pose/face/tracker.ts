import type { Pixels } from '../recogniser';
import { separation, type Crop } from './crop';
import { isSameFace, overlaps } from './detections';
import { follow, isStill, sight, type Sighting } from './follow';
import type { Head } from './landmarks';
import type { FaceFinder } from './networks';
import { wholePicture, zoomedWindow } from './windows';

const LOCK = {
  /** How often to look round for other people while every player is in view. */
  surveyMs: 250,
  /** And at most on one frame in this many, which spares a slow device. */
  surveyFrames: 4,
  /** A bystander not seen for this long has left. */
  forgetMs: 4000,
  /** A seat is kept this long from a face never seen beside the player, which may be the player, moved. */
  fromNewcomerMs: 300,
  /** And this long from a bystander, who hands it back when the player returns. */
  fromBystanderMs: 5000,
  /** Whoever sits down after this long may be another person. */
  samePersonMs: 3000,
};

/** A face narrower than this share of the picture's longer side is too far to steer well. */
const FAR_WIDTH = 0.06;

interface Seat extends Sighting {
  id: number;
  seenMs: number;
  /** Where the player sat, while a bystander has their seat. */
  owner: Crop | null;
}

export interface Tracked {
  /** One for each player, left to right in the mirror. */
  heads: ((Head & { id: number }) | null)[];
  /** The only faces in view are too small. */
  far: boolean;
}

export type Tracker = (pixels: Pixels, timeMs: number) => Tracked;

function isFar(crop: Crop, pixels: Pixels): boolean {
  return crop.size / 1.75 < FAR_WIDTH * Math.max(pixels.width, pixels.height);
}

/** The player is the one who is near, and in the middle. */
function prominence(crop: Crop, { width }: Pixels): number {
  return crop.size * (1 - Math.abs(crop.x / width - 0.5));
}

/** Follows as many people as there are players, and keeps everyone else from taking their seats. */
export function createTracker(finder: FaceFinder, players: number): Tracker {
  const seats: (Seat | null)[] = Array.from({ length: players }, () => null);
  let bystanders: { crop: Crop; seenMs: number }[] = [];
  let nextId = 1;
  let turn = 0;
  let surveyedMs = -Infinity;
  let framesSinceSurvey = 0;

  const present = (timeMs: number): Seat[] => seats.filter((seat): seat is Seat => seat?.seenMs === timeMs);
  const bystanderAt = (crop: Crop): (typeof bystanders)[number] | undefined =>
    bystanders.find((bystander) => separation(bystander.crop, crop) < 0.7);

  function strangers(pixels: Pixels, faces: readonly Crop[], timeMs: number): Crop[] {
    return faces
      .filter((face) => !present(timeMs).some(({ head }) => isSameFace(head.crop, face)))
      .sort((a, b) => prominence(b, pixels) - prominence(a, pixels));
  }

  function followSeats(pixels: Pixels, timeMs: number): void {
    seats.forEach((seat, index) => {
      if (!seat) return;
      const neighbours = seats.flatMap((other) => (other && other !== seat ? [other.head.crop] : []));
      const found = follow(finder, pixels, seat, [...neighbours, ...bystanders.map(({ crop }) => crop)]);
      if (!found) return;
      const id = timeMs - seat.seenMs > LOCK.samePersonMs ? nextId++ : seat.id;
      seats[index] = { ...seat, ...found, id, seenMs: timeMs };
    });
  }

  function offerSeat(pixels: Pixels, face: Crop, timeMs: number): void {
    const bystander = bystanderAt(face);
    if (bystander) Object.assign(bystander, { crop: face, seenMs: timeMs });
    const keptMs = bystander ? LOCK.fromBystanderMs : LOCK.fromNewcomerMs;
    // The mirror's left is the picture's right.
    const bySide = face.x > pixels.width / 2 ? [0, 1] : [1, 0];
    const open = bySide.filter((index) => index < players && seats[index]?.seenMs !== timeMs);
    const index = open[0];
    if (index === undefined) return;
    const left = seats[index];
    if (left && timeMs - left.seenMs < keptMs) return;
    const found = sight(finder, pixels, face);
    if (!found) return;
    bystanders = bystanders.filter((other) => other !== bystander);
    const owner = bystander && left ? (left.owner ?? left.head.crop) : null;
    seats[index] = { ...found, id: nextId++, seenMs: timeMs, owner };
  }

  /** Returns the faces that it saw. */
  function search(pixels: Pixels, timeMs: number): Crop[] {
    turn++;
    // A finest window costs as much as the whole picture, so it is tried on every other frame.
    const fine = turn % 2 === 0 ? [zoomedWindow(pixels, 4.5, turn / 2)] : [];
    return [wholePicture(pixels), zoomedWindow(pixels, 2, turn), ...fine].flatMap((window) => {
      if (present(timeMs).length === players) return [];
      const faces = strangers(pixels, finder.detect(pixels, window), timeMs);
      for (const face of faces) offerSeat(pixels, face, timeMs);
      return faces;
    });
  }

  function survey(pixels: Pixels, timeMs: number): void {
    surveyedMs = timeMs;
    framesSinceSurvey = 0;
    turn++;
    const window = turn % 2 === 0 ? wholePicture(pixels) : zoomedWindow(pixels, 2, (turn - 1) / 2);
    const faces = finder.detect(pixels, window);
    const unseen = present(timeMs).filter(({ head }) => !faces.some((face) => isSameFace(head.crop, face)));
    for (const face of strangers(pixels, faces, timeMs)) {
      const known = bystanderAt(face);
      // The mesh can slide off a face and settle on hair. That face must not become a bystander.
      const slid = !known && unseen.find(({ head }) => overlaps(head.crop, face));
      if (slid) {
        slid.checkFrom = slid.head.crop;
        continue;
      }
      const owed = seats.findIndex(
        (seat) =>
          seat &&
          ((seat.owner && separation(seat.owner, face) < 0.6) ||
            (isFar(seat.head.crop, pixels) && face.size > 2 * seat.head.crop.size)),
      );
      const found = owed >= 0 && sight(finder, pixels, face);
      bystanders = bystanders.filter((other) => other !== known);
      if (found) seats[owed] = { ...found, id: nextId++, seenMs: timeMs, owner: null };
      else bystanders.push({ crop: face, seenMs: timeMs });
    }
  }

  return (pixels, timeMs) => {
    bystanders = bystanders.filter(({ seenMs }) => timeMs - seenMs < LOCK.forgetMs);
    // A survey waits for a frame on which nobody is turning, so that it never delays a turn.
    const calm = seats.every((seat) => seat && isStill(pixels, seat));
    followSeats(pixels, timeMs);
    const due =
      ++framesSinceSurvey >= LOCK.surveyFrames && timeMs - surveyedMs > LOCK.surveyMs * (calm ? 1 : 4);
    let faces: Crop[] = [];
    if (present(timeMs).length < players) faces = search(pixels, timeMs);
    else if (due) survey(pixels, timeMs);

    const seen = present(timeMs).map(({ head }) => head.crop);
    if (seen.length === players) seats.sort((a, b) => (b?.head.x ?? 0) - (a?.head.x ?? 0));
    const judged = seen.length > 0 ? seen : faces;
    return {
      heads: seats.map((seat) => (seat?.seenMs === timeMs ? { ...seat.head, id: seat.id } : null)),
      far: judged.length > 0 && judged.every((crop) => isFar(crop, pixels)),
    };
  };
}
