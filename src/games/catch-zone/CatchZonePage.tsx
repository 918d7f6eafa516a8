import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { CameraPanel } from '../../features/camera/CameraPanel';
import { GameFrame } from '../../features/play/GameFrame';
import { GameToolbar } from '../../features/play/GameToolbar';
import { randomSeed } from '../../features/play/seed';
import { usePlay } from '../../features/play/usePlay';
import { useTexts } from '../../platform/language';
import { useMediaQuery } from '../../platform/useMediaQuery';
import styles from './CatchZonePage.module.css';
import { Orchard } from './components/Orchard';
import { OverMenu } from './components/OverMenu';
import { ReadyMenu } from './components/ReadyMenu';
import { SeatView } from './components/SeatView';
import { planGame, playersIn, type Choices, type Plan } from './plan';
import { createZoneStore, type ZoneStore } from './store';
import { ZONE_TEXTS } from './texts';
import { useChoices } from './useChoices';
import { useHandSteering, type SteerByHand } from './useHandSteering';
import { useLesson } from './useLesson';
import { usePoseZone } from './usePoseZone';
import { useResults } from './useResults';
import { useZoneAudio } from './useZoneAudio';

function planNow(choices: Choices): Plan {
  return planGame(choices, new Date(), randomSeed());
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
  const [store] = useState(() => createZoneStore(planNow(choices)));
  const phase = useStore(store, (state) => state.phase);
  const plan = useStore(store, (state) => state.plan);
  const stillIn = useStore(
    store,
    useShallow(({ seats }) => seats.flatMap(({ run }, player) => (run.over ? [] : player))),
  );
  const results = useResults(store);
  const players = playersIn(plan.mode);
  const roomy = useMediaQuery('(min-width: 1000px) and (min-aspect-ratio: 4/3)') && players === 1;

  const start = (): void => store.start(planNow(choices));
  const quit = (): void => store.prepare(planNow(choices));
  const play = usePlay({
    phase,
    players,
    needed: stillIn,
    commands: { start, quit, go: store.go, pause: store.pause, resume: store.resume },
  });

  // A choice made in another tab must not end a run in this one, but a challenge link opened here does.
  useEffect(() => {
    const { phase, plan } = store.getState();
    if (phase === 'ready' || choices.challenge !== plan.challenge) store.prepare(planNow(choices));
  }, [store, choices]);

  const steerByHand: SteerByHand = (player, zone) => {
    play.noteHands(player);
    store.steer(player, zone, 'hands');
  };
  useHandSteering(store, steerByHand);
  usePoseZone(store, play.camera);
  const lessonStage = useLesson(store, play.camera ? 'head' : 'hands');
  const cause = results?.toSorted((a, b) => b.seat.run.step - a.seat.run.step)[0]?.seat.run.over ?? undefined;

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
        <SeatView
          key={player}
          store={store}
          player={player}
          camera={play.camera}
          standsStill={play.standsStill}
          onPick={(zone) => steerByHand(player, zone)}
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
      {results && <OverMenu plan={plan} results={results} onAgain={start} onMenu={quit} />}
    </GameFrame>
  );
}
