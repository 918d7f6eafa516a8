import type { Page } from '@playwright/test';
import type { Picture } from '../../e2e/support/cameraData.ts';
import { faceOf, MARKS, sittings, ZONES } from './harness.ts';

/** All six changes of zone. */
const ROUND = [0, 2, 1, 2, 0, 1];

/** One picture for each zone: 45° left, front and 45° right. */
export function threeFaces(all: Picture[]) {
  const faces = [-45, 0, 45].map((yaw) => all.find((it) => it.yaw === yaw && it.pitch === 0));
  return faces.every((face) => face !== undefined) ? faces.map(faceOf) : null;
}

/** Milliseconds from a new picture being drawn for the camera to the basket's `data-zone` changing. */
export async function latency(page: Page, pictures: Picture[], rounds: number) {
  const people = sittings(pictures).flatMap(({ all }) =>
    [threeFaces(all) ?? []].filter(({ length }) => length),
  );
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const faces = people[Math.floor((round * people.length) / rounds)];
    const steps = ROUND.map((at) => ({ face: faces[at], zone: ZONES[at], mark: MARKS[ZONES[at]] }));
    const measured = await page.evaluate(
      async (it) => {
        const probe = window.cameraProbe;
        await window.fakeCamera.preload(it.faces);
        await probe.see(it.faces[1], { mark: '#0f0' }, 4, 400);
        const results = [];
        for (const { face, zone, mark } of it.steps) {
          // After a wrong answer the basket may be there already, which says nothing of speed.
          const already = probe.zone() === zone;
          const arrived = probe.whenZone(0, zone);
          await window.fakeCamera.show(face, { mark });
          const atMs = await arrived;
          if (!already) results.push(atMs === null ? null : atMs - window.fakeCamera.paintedAtMs);
          await probe.frames(2, 60);
        }
        return results;
      },
      { faces, steps },
    );
    times.push(...measured.map((ms) => ms ?? NaN));
  }
  const sorted = times.filter(Number.isFinite).sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1];
  return { medianMs: at(0.5), p95Ms: at(0.95), count: times.length, never: times.length - sorted.length };
}
