import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useLanguage, useTexts } from '../../../../platform/language';
import { Hud } from '../../components/hud/Hud';
import { stageOf } from '../../rules/journey/accessors';
import { stageClock } from '../../rules/journey/report';
import { playerOf, type ZoneStore } from '../../store';
import { ZONE_TEXTS } from '../../texts';
import { WORLD_TEXTS } from '../../worlds/texts';
import type { StageEntry } from '../stageList';

export interface StageHudProps {
  store: ZoneStore;
  entry: StageEntry;
  best: number;
}

/** Keeps the `Hud` in step with a stage's run. Its goal is the points of the second star. */
export function StageHud({ store, entry, best }: StageHudProps): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const world = useTexts(WORLD_TEXTS).worlds[entry.world].name;
  const language = useLanguage();
  const { score, goal, ...clock } = useStore(
    store,
    useShallow((state) => {
      const { run } = playerOf(state, 0);
      return { score: run.score, goal: stageOf(run).goal, ...stageClock(run) };
    }),
  );
  return (
    <Hud
      score={score}
      best={best}
      goal={{ label: texts.goal(goal.toLocaleString(language)), value: score / goal }}
      level={{ stage: entry.id, world }}
      timer={{ ...clock, label: texts.timeLeft }}
    />
  );
}
