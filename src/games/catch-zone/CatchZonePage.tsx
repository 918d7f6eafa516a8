import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { CameraPanel } from '../../features/camera/CameraPanel';
import { GameFrame } from '../../features/play/GameFrame';
import { GameToolbar } from '../../features/play/GameToolbar';
import { useTexts } from '../../platform/language';
import { useMediaQuery } from '../../platform/useMediaQuery';
import styles from './CatchZonePage.module.css';
import { PartyResults } from './components/party/PartyResults';
import { PartyView } from './components/party/PartyView';
import { useRings } from './components/party/useRings';
import { PlayerView } from './components/PlayerView';
import { ReadyMenu } from './components/ready/ReadyMenu';
import { OverMenu } from './components/results/OverMenu';
import { MissionsCorner } from './missions/MissionsCorner';
import type { ZoneState, ZoneStore } from './store';
import { ZONE_TEXTS } from './texts';
import { useChoices } from './useChoices';
import { useLesson } from './useLesson';
import { useResults } from './useResults';
import { useZoneAudio } from './useZoneAudio';
import { useZoneGame } from './useZoneGame';
import { Scenery } from './worlds/Scenery';
import { worldTheme } from './worlds/theme';
import { WORLD_IDS, worldAtLevel, type WorldId } from './worlds/worldIds';

/** A component of its own, so that a change of tempo renders nothing else. */
function ZoneAudio({ store, world }: { store: ZoneStore; world: WorldId }): null {
  useZoneAudio(store, world);
  return null;
}

/** What ended the run of the player who lasted longest. */
function causeOf({ phase, players }: ZoneState): string | undefined {
  if (phase !== 'over') return undefined;
  return players.toSorted((a, b) => b.run.step - a.run.step)[0]?.run.over ?? undefined;
}

export default function CatchZonePage(): ReactElement {
  const texts = useTexts(ZONE_TEXTS);
  const chooser = useChoices();
  const { store, party, play } = useZoneGame(chooser.choices);
  const { phase, commands } = play;
  const options = useStore(store, (state) => state.options);
  const cause = useStore(store, causeOf);
  const level = useStore(store, ({ players }) => Math.max(...players.map(({ run }) => run.level)));
  const { members, match } = useStore(party);
  const results = useResults(store);
  const lessonStage = useLesson(store, play.camera ? 'head' : 'hands');
  const rings = useRings(party);

  const layout = options.mode === 'party' || options.mode === 'duel' ? options.mode : 'solo';
  const roomy = useMediaQuery('(min-width: 1000px) and (min-aspect-ratio: 4/3)') && layout === 'solo';
  const world = match ? (WORLD_IDS[match.roundsBefore % WORLD_IDS.length] ?? 'orchard') : worldAtLevel(level);

  return (
    <GameFrame
      title={texts.title}
      play={play}
      cause={cause}
      pauseHold="up"
      className={clsx(styles[layout], styles.page, worldTheme(world))}
    >
      <Scenery world={world} />
      <ZoneAudio store={store} world={world} />
      <GameToolbar play={play} className={styles.toolbar} />
      {layout === 'party' ? (
        <PartyView store={store} party={party} play={play} />
      ) : (
        Array.from({ length: options.playerCount }, (_, player) => (
          <PlayerView
            key={player}
            store={store}
            player={player}
            camera={play.camera}
            standsStill={play.standsStill}
            onPick={(zone) => play.steerByHand(player, zone)}
          />
        ))
      )}
      {phase === 'ready' && (
        <div className={styles.menuPlace}>
          <ReadyMenu
            chooser={chooser}
            party={party}
            input={play}
            lessonStage={lessonStage}
            onStart={commands.start}
          />
        </div>
      )}
      {phase === 'ready' && layout === 'solo' && <MissionsCorner />}
      <div className={styles.camera} data-idle={(!play.camera && phase !== 'ready') || undefined}>
        <CameraPanel
          enabled={play.camera}
          onEnable={() => play.chooseCamera(true)}
          compact={!roomy}
          rings={layout === 'party' ? rings : undefined}
        />
      </div>
      {phase === 'over' && match && (
        <PartyResults
          members={members}
          rounds={match.rounds}
          coop={match.choices.coop}
          roundSeconds={match.choices.timedSeconds}
          onNext={commands.start}
          onMenu={commands.quit}
        />
      )}
      {results && (
        <OverMenu options={options} results={results} onAgain={commands.start} onMenu={commands.quit} />
      )}
    </GameFrame>
  );
}
