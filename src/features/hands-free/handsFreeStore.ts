import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { HeadMove } from './headSettings';

/** In CSS pixels from the window's top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** A control that needs the pointer's position as well as presses, such as a canvas. It must be focusable. */
export interface PointerSurface {
  element: HTMLElement;
  press(at: Point): void;
  move(to: Point): void;
  /** True between two presses that belong together, such as pen down and pen up. No other control is chosen then. */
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

/** The state that pages and hands-free share. */
interface HandsFreeState {
  /** Turned on by a press by head, and off by hand input. While on, the camera keeps running from page to page. */
  on: boolean;
  /** How many callers of `useSuspendMenus` are suspending the menus now. */
  suspensions: number;
  game: GameScreen | null;
  surface: PointerSurface | null;
  /** A player who normally chooses by steps has pressed the surface, and gets a pointer while the surface is there. */
  pointerLent: boolean;
  /** The player is resting: dwell presses nothing but the Rest button. */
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

/** Declares that the page is a game, which fills the screen and has a `HeadHint` in its menus. */
export function useGameScreen(game: GameScreen): void {
  useLayoutEffect(() => {
    useHandsFree.setState({ game });
    return () => useHandsFree.setState({ game: null });
  }, [game]);
}

/** Registers a surface that the head pointer can work. Returns the function that unregisters it. */
export function offerSurface(surface: PointerSurface): () => void {
  useHandsFree.setState({ surface });
  return () => useHandsFree.setState({ surface: null, pointerLent: false });
}
