import { useState, type ReactElement } from 'react';
import { Leaderboard } from '../../../../features/scores/Leaderboard';
import { boardOf, INPUTS, scoresSlot } from '../../../../features/scores/scores';
import { useLanguage, useTexts } from '../../../../platform/language';
import { useSlot } from '../../../../platform/storage/slot';
import { Actions, Panel } from '../../../../ui/Panel';
import { Segmented } from '../../../../ui/Segmented';
import { isEndless, STOPS } from '../../maps/route';
import type { MapId } from '../../maps/mapId';
import { boardName } from '../../passport/saveRun';
import { ROUTE_TEXTS } from '../../routeTexts';
import { RUN_TEXTS } from '../../texts';
import styles from './route.module.css';
import { Stars } from '../Stars';

/** The best runs of one map. It opens on the map that most recently got a score. */
export default function RunScores(): ReactElement | null {
  const { title } = useTexts(RUN_TEXTS);
  const texts = useTexts(ROUTE_TEXTS);
  const language = useLanguage();
  const scores = useSlot(scoresSlot);
  const [chosen, setChosen] = useState<MapId>();
  const [lastRanked] = scores
    .toSorted((a, b) => b.playedAtMs - a.playedAtMs)
    .flatMap(({ board }) => STOPS.filter((map) => boardName(map) === board));
  const map = STOPS.find(({ mapId }) => mapId === chosen) ?? lastRanked ?? STOPS[0];
  if (!map) return null;

  const options = STOPS.map(({ mapId, displayName }) => ({
    value: mapId,
    label: displayName[language],
  }));
  const level = isEndless(map)
    ? { heading: texts.countriesHeading, show: (countries: number) => countries }
    : { heading: texts.starsHeading, show: (stars: number) => <Stars count={stars} /> };
  return (
    <Panel aria-label={title}>
      <h2>{title}</h2>
      <Actions>
        <Segmented<MapId> label={texts.map} options={options} value={map.mapId} onChange={setChosen} />
      </Actions>
      <div className={styles.boards}>
        {INPUTS.map((input) => (
          <Leaderboard
            key={input}
            input={input}
            scores={boardOf(scores, boardName(map), input)}
            level={level}
            scoreHeading={isEndless(map) ? texts.metresHeading : undefined}
          />
        ))}
      </div>
    </Panel>
  );
}
