import { useEffect, useRef } from 'react';
import { useGamepad } from '../../platform/useGamepad';
import { useKeys, type Binding } from '../../platform/useKeys';
import { useHeadInput } from '../../pose/input/context';
import { poseOf } from '../../pose/pose';
import type { RunnerStore } from './store';

export interface Hands {
  jump(): void;
  /** Returns the function that ends the slide. */
  slide(): () => void;
}

/** Feeds the camera's poses into the store, outside React, so that the next step already uses them. */
export function useHeadControls(store: RunnerStore, enabled: boolean): void {
  const head = useHeadInput();
  useEffect(() => {
    if (!enabled) return undefined;
    function follow(): void {
      const pose = poseOf(head.getState().players[0]);
      store.tilt(pose === 'up' || pose === 'down' ? pose : 'level');
    }
    follow();
    const stop = head.subscribe(follow);
    return () => {
      stop();
      store.tilt('level');
    };
  }, [head, store, enabled]);
}

/** Keys and gamepad. */
export function useHandControls({ jump, slide }: Hands): void {
  const releases = useRef(new Map<string, () => void>());

  function slideKey(code: string): Binding {
    const release = (): void => releases.current.get(code)?.();
    return {
      press() {
        release();
        releases.current.set(code, slide());
      },
      release,
    };
  }

  useKeys({
    Space: jump,
    ArrowUp: jump,
    KeyW: jump,
    ArrowDown: slideKey('ArrowDown'),
    KeyS: slideKey('KeyS'),
  });
  useGamepad({ a: jump, up: jump, b: slide, down: slide });
}
