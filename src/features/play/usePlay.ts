import { useEffect, useEffectEvent, useState } from 'react';
import { toggleMute } from '../../platform/settings';
import { useGamepad } from '../../platform/useGamepad';
import { useKeys } from '../../platform/useKeys';
import { useWakeLock } from '../../platform/useWakeLock';
import { useHeadInput } from '../../pose/input/context';
import { useCamera } from '../camera/useCamera';
import { isUnderWay, type Phase, type PlayCommands } from './phase';
import { useCameraChoice, type CameraChoice } from './useCameraChoice';
import { useFaceGuard, type FaceGuard } from './useFaceGuard';

export interface PlayOptions {
  phase: Phase;
  commands: PlayCommands;
  players?: number;
  /** The players who are still in the game; the first one if left out. */
  needed?: readonly number[];
}

export interface Play extends CameraChoice, FaceGuard {
  phase: Phase;
  commands: PlayCommands;
  /** The pause came from a face that left the picture. */
  faceLost: boolean;
}

/** All that head-steered games have in common: the camera, the keys around a run, and every reason to pause. */
export function usePlay({ phase, commands, players = 1, needed = [0] }: PlayOptions): Play {
  const head = useHeadInput();
  const choice = useCameraChoice();
  const [faceLost, setFaceLost] = useState(false);
  if (faceLost && phase === 'countdown') setFaceLost(false);

  useCamera(choice.camera, { players });
  useWakeLock(choice.camera || isUnderWay(phase));
  const guard = useFaceGuard({
    phase,
    camera: choice.camera,
    needed,
    onLost() {
      setFaceLost(true);
      commands.pause();
    },
  });

  function proceed(): void {
    if (phase === 'paused') commands.resume();
    else if (!isUnderWay(phase)) commands.start();
  }

  function togglePause(): void {
    if (phase === 'paused') commands.resume();
    else if (isUnderWay(phase)) commands.pause();
  }

  useKeys({
    Enter: proceed,
    NumpadEnter: proceed,
    Escape: togglePause,
    KeyP: togglePause,
    KeyC: () => head.recentre(),
    KeyM: toggleMute,
  });
  useGamepad({ start: isUnderWay(phase) ? togglePause : proceed });

  const pauseIfHidden = useEffectEvent(() => {
    if (document.hidden && isUnderWay(phase)) commands.pause();
  });
  useEffect(() => {
    const listener = (): void => pauseIfHidden();
    document.addEventListener('visibilitychange', listener);
    return () => document.removeEventListener('visibilitychange', listener);
  }, []);

  return { phase, commands, faceLost, ...choice, ...guard };
}
