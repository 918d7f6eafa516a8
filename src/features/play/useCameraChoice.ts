import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { usePoseStore } from '../../pose/poseStore';
import { setHandsFree } from '../hands-free/handsFreeStore';

export interface CameraChoice {
  camera: boolean;
  chooseCamera(on: boolean): void;
}

/** Follows `?input=`. Without it, the camera is used only if the page before left it running. */
export function useCameraChoice(): CameraChoice {
  const [query, setQuery] = useSearchParams();
  const [wasRunning] = useState(() => ['tracking', 'no-face'].includes(usePoseStore.getState().status));
  const input = query.get('input');

  function chooseCamera(on: boolean): void {
    if (!on) setHandsFree(false);
    const next = new URLSearchParams(query);
    next.set('input', on ? 'camera' : 'keys');
    setQuery(next, { replace: true });
  }

  return { camera: input === 'camera' || (input !== 'keys' && wasRunning), chooseCamera };
}
