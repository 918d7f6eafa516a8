import { createStore, type StoreApi } from 'zustand/vanilla';
import { useHandsFree } from '../handsFreeStore';
import { scrollAdjuster, scrollersOf, scrolls, sliderAdjuster, type Adjuster } from './adjusters';
import { clickWithoutHand, type NeedsHand } from './click';
import {
  findControls,
  findScope,
  isTextField,
  mainControlOf,
  nextGroup,
  topDialog,
  type TextField,
} from './controls';
import { measureTargets, visiblePartOf, type Target } from './targets';
import { watchPage } from './watchPage';

export const DOCK_ID = 'hands-free-dock';
/** The page changes in bursts. The controls are listed again once, this long after a burst begins. */
const REVIEW_AFTER_MS = 30;

export interface ChoiceState {
  element: HTMLElement | null;
  /** The player moved to this control and has not pressed it since. Dwell presses only such a control. */
  fresh: boolean;
  adjusting: Adjuster | null;
  /** The field whose keyboard, or the select whose list, is open. */
  editing: TextField | HTMLSelectElement | null;
  needsHand: NeedsHand | null;
  /** The topmost `<dialog>`, or the page. */
  dialog: HTMLElement;
  /** What scrolls the page or dialog, if it is longer than the window. */
  scroller: Element | null;
  /** A counter that rises with each new page, dialog or menu. */
  screen: number;
  /** A counter that rises whenever controls may have moved. */
  layout: number;
}

/** Which control is chosen, and what pressing it does. The head and the gamepad share it. */
export interface Choice extends StoreApi<ChoiceState> {
  /** Follows the page until the returned function is called. Before and after, nothing is chosen. */
  start(): () => void;
  /** Whether a new screen starts with its main control chosen. */
  setPreselect(preselect: boolean): void;
  targets(): readonly Target[];
  choose(element: HTMLElement | null, options?: { fresh: boolean }): void;
  step(by: -1 | 1 | 'group'): void;
  /** `byHand` marks a real key press. Browsers let that open a file picker, unlike a press by head. */
  press(options?: { byHand: boolean }): void;
  /** Clears the choice when a hand takes over. Nothing is chosen until the next step or screen. */
  letGo(): void;
}

export function createChoice(): Choice {
  const store = createStore<ChoiceState>(() => ({
    element: null,
    fresh: false,
    adjusting: null,
    editing: null,
    needsHand: null,
    dialog: document.body,
    scroller: null,
    screen: 0,
    layout: 0,
  }));
  const { getState, setState } = store;
  /** Remembers each page's or dialog's main control and the player's choice there, to restore them after a dialog. */
  const memories = new WeakMap<HTMLElement, { main?: HTMLElement; chosen?: HTMLElement }>();
  const formerMains = new WeakSet<HTMLElement>();
  let scope = document.body;
  let path = location.pathname;
  let controls: HTMLElement[] = [];
  let targets: Target[] | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [started, preselect, handHasIt] = [false, false, false];

  function show(element: HTMLElement | null, fresh: boolean): void {
    const before = getState().element;
    if (before === element) return setState({ fresh });
    before?.removeAttribute('data-head-selected');
    element?.setAttribute('data-head-selected', '');
    setState({ element, fresh, adjusting: null });
  }

  function reveal(): void {
    const { element } = getState();
    if (element) visiblePartOf(element).scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The control chosen first on a screen: the one a dialog focuses, else the main one, else the content's first. */
  function firstChoice(): HTMLElement | null {
    const focused = controls.find((control) => scope !== document.body && control === document.activeElement);
    const content = controls.find((control) => control.closest('main'));
    return focused ?? memories.get(scope)?.main ?? content ?? controls[0] ?? null;
  }

  /** The control nearest to one that has gone or been disabled. */
  function neighbourOf(gone: HTMLElement, earlier: readonly HTMLElement[]): HTMLElement | undefined {
    const at = earlier.indexOf(gone);
    const before = earlier[at - 1];
    if (at < 0 || !before || !controls.includes(before)) return undefined;
    return controls[controls.indexOf(before) + 1] ?? before;
  }

  function review(): void {
    clearTimeout(timer);
    [timer, targets] = [undefined, null];
    if (!started) return;
    const [earlier, earlierScope, moved] = [controls, scope, path !== location.pathname];
    const dialog = topDialog();
    [scope, path] = [findScope(), location.pathname];
    controls = findControls(scope);

    const memory = (!moved && memories.get(scope)) || {};
    const { surface } = useHandsFree.getState();
    const main = controls.find((control) => control === surface?.element) ?? mainControlOf(controls);
    // A new main button takes the choice. One that only changed its look, or was briefly disabled, is not new.
    const known = main && (earlier.includes(main) || formerMains.has(main));
    const keeps = known && memory.chosen && controls.includes(memory.chosen);
    const newMain = main !== undefined && main !== memory.main && !keeps;
    if (main) formerMains.add(main);
    let chosen = newMain ? undefined : memory.chosen;
    if (chosen && !controls.includes(chosen)) chosen = neighbourOf(chosen, earlier);
    const newScreen = moved || newMain || scope !== earlierScope || chosen !== memory.chosen;
    if (newScreen) handHasIt = false;
    memories.set(scope, { main, chosen });

    const { element, editing, screen, layout } = getState();
    const editable = editing?.isConnected && !editing.disabled && dialog.contains(editing);
    setState({
      dialog,
      scroller: scrollersOf(scope)[0] ?? null,
      editing: editable ? editing : null,
      screen: screen + Number(newScreen),
      layout: layout + 1,
    });
    const next = chosen ?? (preselect && !handHasIt ? firstChoice() : null);
    if (next === element) return;
    show(next, false);
    if (!chosen) reveal();
  }

  function reviewSoon(): void {
    timer ??= setTimeout(review, REVIEW_AFTER_MS);
  }

  function catchUp(): void {
    if (timer !== undefined) review();
  }

  function choose(element: HTMLElement | null, { fresh } = { fresh: true }): void {
    handHasIt = false;
    memories.set(scope, { ...memories.get(scope), chosen: element ?? undefined });
    show(element, fresh && element !== null);
  }

  function step(by: -1 | 1 | 'group'): void {
    catchUp();
    const { element, adjusting } = getState();
    if (adjusting) {
      if (by !== 'group') adjusting.step(by);
      return setState({ fresh: true });
    }
    if (!element) choose(firstChoice());
    else if (by === 'group') choose(nextGroup(controls, element) ?? element);
    else choose(controls.at((controls.indexOf(element) + by) % controls.length) ?? null);
    reveal();
  }

  function press({ byHand } = { byHand: false }): void {
    const meant = getState().element;
    catchUp();
    const { element, adjusting } = getState();
    if (!element || element !== meant) return;
    choose(element, { fresh: false });
    if (adjusting) setState({ adjusting: null });
    else if (isTextField(element) || element instanceof HTMLSelectElement) setState({ editing: element });
    else if (element instanceof HTMLInputElement && element.type === 'range')
      setState({ adjusting: sliderAdjuster(element) });
    else if (element === useHandsFree.getState().surface?.element)
      useHandsFree.setState({ pointerLent: true });
    else if (scrolls(element)) setState({ adjusting: scrollAdjuster(element) });
    else if (byHand) element.click();
    else {
      const needsHand = clickWithoutHand(element);
      if (needsHand) setState({ needsHand });
    }
    reviewSoon();
  }

  return {
    ...store,
    start() {
      started = true;
      const stopWatching = watchPage(reviewSoon);
      const stopFollowing = useHandsFree.subscribe(reviewSoon);
      setState(({ screen }) => ({ screen: screen + 1 }));
      reviewSoon();
      return () => {
        [started, controls, targets] = [false, [], null];
        stopWatching();
        stopFollowing();
        show(null, false);
        setState({ editing: null, dialog: document.body });
      };
    },
    setPreselect(value) {
      preselect = value;
      reviewSoon();
    },
    targets() {
      return (targets ??= measureTargets(controls, document.getElementById(DOCK_ID)));
    },
    choose,
    step,
    press,
    letGo() {
      choose(null);
      handHasIt = true;
      setState({ editing: null });
    },
  };
}
