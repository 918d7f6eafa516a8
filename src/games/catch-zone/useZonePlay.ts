import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { usePlay, type Play } from '../../features/play/usePlay';
import { useMissions } from './missions/useMissions';
import type { ZoneStore } from './store';
import { useHandSteering, type SteerByHand } from './useHandSteering';
import { usePoseZone } from './usePoseZone';

export interface ZonePlay extends Play {
  steerByHand: SteerByHand;
}

/** Connects a store to the camera, keys, gamepads and missions. `start` and `quit` choose the options of the next run. */
export function useZonePlay(store: ZoneStore, commands: { start(): void; quit(): void }): ZonePlay {
  const phase = useStore(store, (state) => state.phase);
  const players = useStore(store, ({ options }) => options.playerCount);
  const stillIn = useStore(
    store,
    useShallow((state) => state.players.flatMap(({ run }, player) => (run.over ? [] : player))),
  );
  const play = usePlay({
    phase,
    players,
    canPause: store.canPause,
    needed: stillIn,
    commands: { ...commands, go: store.go, pause: store.pause, resume: store.resume },
  });

  const steerByHand: SteerByHand = (player, zone) => {
    play.noteHands(player);
    store.steer(player, zone, 'hands');
  };
  useHandSteering(store, steerByHand);
  usePoseZone(store, play.camera);
  useMissions(store);
  return { ...play, steerByHand };
}
