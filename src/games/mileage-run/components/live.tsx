import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { ItemKind } from '../rules/course';
import { metresRun } from '../rules/result';
import { STEPS_PER_SECOND } from '../rules/tuning';
import type { RunnerStore } from '../store';
import type { Steering } from '../useSteering';
import { Hud } from './Hud';
import { ItemToast } from './ItemToast';
import { LessonBanner } from './LessonBanner';

// Each of these joins one component to the store by the slice that it shows, so none renders on every step.

const TOAST_MS = 1400;

function wholeSeconds(steps: number): number {
  return Math.ceil(steps / STEPS_PER_SECOND);
}

export function LiveHud({ store }: { store: RunnerStore }): ReactElement {
  const shown = useStore(
    store,
    useShallow(({ run }) => ({
      hearts: run.hearts,
      metres: metresRun(run, store.map),
      mileage: run.mileage,
      seconds: wholeSeconds(run.clockSteps),
      shield: run.shield,
      cardSeconds: wholeSeconds(run.cardSteps),
      sneakersSeconds: wholeSeconds(run.sneakersSteps),
    })),
  );
  return <Hud map={store.map} {...shown} />;
}

export function LiveLesson({
  store,
  steering,
}: {
  store: RunnerStore;
  steering: Steering;
}): ReactElement | null {
  const { lesson, ...shown } = useStore(
    store,
    useShallow(({ run: { lessonState } }) => ({
      lesson: lessonState?.lesson.id,
      waitingFor: lessonState?.waitingFor ?? null,
      repeats: lessonState?.repeats ?? 0,
    })),
  );
  if (!lesson) return null;
  const all = store.map.courseProfile.openingSteps.flatMap((step) => step.lesson?.id ?? []);
  return (
    <LessonBanner
      lesson={lesson}
      number={all.indexOf(lesson) + 1}
      total={all.length}
      steering={steering}
      {...shown}
    />
  );
}

export function LiveItemToast({ store }: { store: RunnerStore }): ReactElement | null {
  const [picked, setPicked] = useState<{ item: ItemKind; x: number } | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = store.events.listen((event) => {
      if (event.type !== 'picked' || event.pickup.kind === 'coin') return;
      setPicked({ item: event.pickup.kind, x: event.pickup.x });
      clearTimeout(timer);
      timer = setTimeout(setPicked, TOAST_MS, null);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [store]);
  return picked && <ItemToast key={picked.x} item={picked.item} />;
}
