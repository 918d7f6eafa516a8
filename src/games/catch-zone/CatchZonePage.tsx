import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { CameraPanel } from '../../features/camera/CameraPanel';
import { GameFrame } from '../../features/play/GameFrame';
import { GameToolbar } from '../../features/play/GameToolbar';
import { randomSeed } from '../../features/play/seed';
import { useTexts } from '../../platform/language';
import { useMediaQuery } from '../../platform/useMediaQuery';
import styles from './CatchZonePage.module.css';
import { Orchard } from './components/Orchard';
import { OverMenu } from './components/results/OverMenu';
import { ReadyMenu } from './components/ready/ReadyMenu';
import { PlayerView } from './components/PlayerView';
import { optionsFor, type Choices, type GameOptions } from './options';
import { createZoneStore, type ZoneStore } from './store';
import { ZONE_TEXTS } from './texts';
import { useChoices } from './useChoices';
import { useLesson } from './useLesson';
import { useResults } from './useResults';
import { useZoneAudio } from './useZoneAudio';
import { useZonePlay } from './useZonePlay';

function optionsNow(choices: Choices): GameOptions {
  return optionsFor(choices, new Date(), randomSeed());
}

/** A component of its own, so that a change of tempo renders nothing else. */
function ZoneAudio({ store }: { store: ZoneStore }): null {
  useZoneAudio(store);
  return null;
}

export default function CatchZonePage(): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const chooser = useChoices();
  const { choices } = chooser;
  const [store] = useState(() => createZoneStore(optionsNow(choices)));
  const phase = useStore(store, (state) => state.phase);
  const options = useStore(store, (state) => state.options);
  const results = useResults(store);
  const players = options.playerCount;
  const roomy = useMediaQuery('(min-width: 1000px) and (min-aspect-ratio: 4/3)') && players === 1;

  const start = (): void => store.start(optionsNow(choices));
  const quit = (): void => store.prepare(optionsNow(choices));
  const play = useZonePlay(store, { start, quit });

  // A choice made in another tab must not end a run in this one, but a challenge link opened here does.
  useEffect(() => {
    const { phase, options } = store.getState();
    if (phase === 'ready' || choices.challenge !== options.challenge) store.prepare(optionsNow(choices));
  }, [store, choices]);

  const lessonStage = useLesson(store, play.camera ? 'head' : 'hands');
  const cause =
    results?.toSorted((a, b) => b.player.run.step - a.player.run.step)[0]?.player.run.over ?? undefined;

  return (
    <GameFrame
      title={texts.title}
      play={play}
      cause={cause}
      pauseHold="up"
      className={players === 1 ? styles.solo : styles.duel}
    >
      <Orchard />
      <ZoneAudio store={store} />
      <GameToolbar play={play} className={styles.toolbar} />
      {Array.from({ length: players }, (_, player) => (
        <PlayerView
          key={player}
          store={store}
          player={player}
          camera={play.camera}
          standsStill={play.standsStill}
          onPick={(zone) => play.steerByHand(player, zone)}
        />
      ))}
      {phase === 'ready' && (
        <div className={styles.menuPlace}>
          <ReadyMenu chooser={chooser} input={play} lessonStage={lessonStage} onStart={start} />
        </div>
      )}
      <div className={styles.camera} data-idle={(!play.camera && phase !== 'ready') || undefined}>
        <CameraPanel enabled={play.camera} onEnable={() => play.chooseCamera(true)} compact={!roomy} />
      </div>
      {results && <OverMenu options={options} results={results} onAgain={start} onMenu={quit} />}
    </GameFrame>
  );
}
