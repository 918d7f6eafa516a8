import type { Page } from '@playwright/test';
import type { Face } from '../../e2e/support/camera.ts';
import { MARKS } from './harness.ts';

const REACTION_MS = 350;

/** A face turns for each item 350 ms after it appears, or once the one before has landed if that is later. */
export function play(page: Page, faces: Face[], toLevel: number) {
  return page.evaluate(
    async (it) => {
      const zones = ['left', 'center', 'right'] as const;
      const data = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`)!.dataset;
      const bornMs = new Map<string, number>();
      let facing: (typeof zones)[number] = 'center';
      let longTasks = 0;

      function turn() {
        const items = [...document.querySelectorAll<HTMLElement>('[data-testid=item]:not([data-passed])')]
          .map((item) => item.dataset)
          .sort((a, b) => Number(a.id) - Number(b.id));
        for (const { id } of items) {
          if (bornMs.has(id!)) continue;
          bornMs.set(id!, performance.now());
          setTimeout(turn, it.reactionMs + 1);
        }
        const [next] = items;
        if (!next || performance.now() - bornMs.get(next.id!)! < it.reactionMs) return;
        const lane = next.zone as typeof facing;
        const dodge = lane !== facing ? facing : lane === 'center' ? 'left' : 'center';
        const wanted = next.kind === 'bomb' ? dodge : lane;
        if (wanted === facing) return;
        facing = wanted;
        void window.fakeCamera.show(it.faces[zones.indexOf(wanted)], { mark: it.marks[wanted] });
      }

      await window.fakeCamera.preload(it.faces);
      await window.cameraProbe.see(it.faces[1], { mark: it.marks.center }, 5);
      new MutationObserver(turn).observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ['data-passed'],
      });
      new PerformanceObserver((list) => {
        if (data('game').phase === 'playing') longTasks += list.getEntries().length;
      }).observe({ type: 'longtask' });
      window.cameraProbe.press('Enter');
      do await new Promise((resolve) => setTimeout(resolve, 250));
      while (
        Number(data('level').value) < it.toLevel &&
        ['countdown', 'playing'].includes(data('game').phase!)
      );
      return { level: Number(data('level').value), phase: data('game').phase, longTasks };
    },
    { faces, toLevel, marks: MARKS, reactionMs: REACTION_MS },
  );
}
