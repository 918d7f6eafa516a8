import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { HeadMove } from './headSettings';

/** In CSS pixels from the window's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A control that takes places and not just presses, such as a canvas. It must be focusable. */
export interface PointerSurface {
  element: HTMLElement;
  press(at: Point): void;
  move(to: Point): void;
  /** True between two presses that belong together. The pointer then chooses nothing else. */
  isBusy(): boolean;
}

export interface GameScreen {
  /** Before a run, when the head moves the basket or the traveller for practice. */
  practice: boolean;
  steersBy: readonly HeadMove[];
  /** A gamepad's left and right belong to the game during practice. */
  padSteersSideways?: boolean;
}

/** The question that the set-up opens with. */
export type SetupStart = 'begin' | 'offerDwell';

/** What pages tell hands-free, and what it tells them. */
interface HandsFreeState {
  /** On from a press by head until the next by hand. While on, the camera keeps running from page to page. */
  on: boolean;
  /** How many callers of `useSuspendMenus` have the head to themselves. */
  suspensions: number;
  game: GameScreen | null;
  surface: PointerSurface | null;
  /** A player who chooses by steps has pressed the surface, and has a pointer until it goes. */
  pointerLent: boolean;
  /** Dwell presses nothing but the resting place. */
  resting: boolean;
  /** Null while the set-up is closed. */
  setup: SetupStart | null;
}

export const useHandsFree = create<HandsFreeState>(() => ({
  on: false,
  suspensions: 0,
  game: null,
  surface: null,
  pointerLent: false,
  resting: false,
  setup: null,
}));

export function setHandsFree(on: boolean): void {
  if (useHandsFree.getState().on !== on) useHandsFree.setState({ on });
}

export function openSetup(): void {
  useHandsFree.setState({ setup: 'begin' });
}

/** While `suspended`, the head and the gamepad belong to the caller, and choose and press nothing. */
export function useSuspendMenus(suspended = true): void {
  useLayoutEffect(() => {
    if (!suspended) return undefined;
    const count = (by: number): void =>
      useHandsFree.setState(({ suspensions }) => ({ suspensions: suspensions + by }));
    count(1);
    return () => count(-1);
  }, [suspended]);
}

/** Says that the page is a game, which fills the screen and has a `HeadHint` in its menus. */
export function useGameScreen(game: GameScreen): void {
  useLayoutEffect(() => {
    useHandsFree.setState({ game });
    return () => useHandsFree.setState({ game: null });
  }, [game]);
}

/** Gives the head's pointer to a surface. Returns the function that takes it back. */
export function offerSurface(surface: PointerSurface): () => void {
  useHandsFree.setState({ surface });
  return () => useHandsFree.setState({ surface: null, pointerLent: false });
}
