import type { Page } from '@playwright/test';
import type { Face, Room } from '../../e2e/support/camera.ts';
import type { Picture } from '../../e2e/support/cameraData.ts';
import { faceOf, sittings, ZONES } from './harness.ts';

interface Trial {
  face: Face;
  answer: string;
}

export interface Condition {
  name: string;
  targetPercent: number;
  trials(pictures: Picture[]): Trial[];
  room?: Room;
  place?: Face;
  gesture?: string;
  /** Presses C on each person's first picture. Otherwise one person follows another with nothing done. */
  recentre?: boolean;
  read?: 'pose';
}

/** A face in the data is about 0.28 of the frame wide. */
const HALF_A_FACE = 0.14;

/** Left, centre and right take turns, so that a basket that stays put is not right by luck. */
function turns(pictures: Picture[]): Trial[] {
  const wanted = pictures.filter(
    ({ yaw, pitch }) => Math.abs(pitch) <= 15 && (yaw === 0 || (Math.abs(yaw) >= 30 && Math.abs(yaw) <= 60)),
  );
  return [-1, 0, 1]
    .flatMap((sign) => {
      const side = wanted.filter(({ yaw }) => Math.sign(yaw) === sign);
      return side.map((it, at) => ({
        face: faceOf(it),
        answer: ZONES[sign + 1],
        order: (at + 0.5) / side.length,
      }));
    })
    .sort((a, b) => a.order - b.order);
}

function moved(move: (sign: number) => Face) {
  return (pictures: Picture[]): Trial[] =>
    pictures
      .filter(({ yaw, pitch }) => yaw === 0 && Math.abs(pitch) <= 15)
      .flatMap((it) =>
        [-1, 1, 0].map((sign) => ({ face: { ...faceOf(it), ...move(sign) }, answer: ZONES[sign + 1] })),
      );
}

export const CONDITIONS: Condition[] = [
  { name: 'Right zone, front and 30–60°', targetPercent: 99, trials: turns },
  { name: 'At 35% brightness', targetPercent: 97, trials: turns, room: { filter: 'brightness(0.35)' } },
  {
    name: 'At 45% contrast, 2 px blur',
    targetPercent: 97,
    trials: turns,
    // The pictures are enlarged from 384 to 640 pixels, and the blur with them.
    room: { filter: 'contrast(0.45) blur(3.3px)' },
  },
  // 192×144: half of the pictures' own size.
  {
    name: 'Half size, in a corner',
    targetPercent: 97,
    trials: turns,
    place: { scale: 0.3, x: 0.15, y: 0.15 },
  },
  {
    name: 'Tilt, 15°',
    targetPercent: 97,
    trials: moved((sign) => ({ tilt: sign * 15 })),
    gesture: 'tilt',
    recentre: true,
  },
  {
    name: "Lean, half a face's width",
    targetPercent: 97,
    trials: moved((sign) => ({ x: 0.5 + sign * HALF_A_FACE })),
    gesture: 'lean',
    recentre: true,
  },
  {
    name: 'Up and down, ±30°',
    targetPercent: 95,
    trials: (pictures) =>
      pictures
        .filter(({ yaw, pitch }) => yaw === 0 && Math.abs(pitch) === 30)
        .map((it) => ({ face: faceOf(it), answer: it.pitch > 0 ? 'up' : 'down' })),
    recentre: true,
    read: 'pose',
  },
];

/** Cuts from picture to picture, and reads the game after three frames of each. Takes one trial in `every`. */
export async function accuracy(page: Page, pictures: Picture[], condition: Condition, every: number) {
  const { room = {}, place, gesture = 'turn', recentre, read = 'zone' } = condition;
  await page.evaluate((it) => window.cameraProbe.tune({ gesture: it }), gesture);
  const wrong: Face[] = [];
  let count = 0;
  let offered = 0;
  for (const [index, { front, all }] of sittings(pictures).entries()) {
    const trials = condition.trials(all).filter(() => offered++ % every === 0);
    if (trials.length === 0) continue;
    count += trials.length;
    const missed = await page.evaluate(
      async (it) => {
        const probe = window.cameraProbe;
        await window.fakeCamera.preload(it.trials.map(({ face }) => face));
        await probe.see({ ...it.front, ...it.place }, it.room, 4, it.first ? 1500 : 400);
        if (it.recentre) probe.press('KeyC');
        const failed = [];
        for (const { face, answer } of it.trials) {
          await probe.see({ ...face, ...it.place }, it.room);
          if (probe[it.read]() !== answer) failed.push(face);
        }
        return failed;
      },
      { trials, front, place, room, recentre, read, first: index === 0 },
    );
    wrong.push(...missed);
  }
  return { count, wrong };
}
