import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { useWakeLock } from '../../platform/useWakeLock';
import { useHeadInput } from '../../pose/input/context';
import { useCamera } from '../camera/useCamera';
import styles from './handsFree.module.css';
import { setHandsFree, useHandsFree } from './handsFreeStore';
import { HoldBadge } from './HoldBadge';
import { keepBadgeBy } from './placeBadge';
import { menuPoseOf, PRESS_MS, usePressPose } from './pressPose';
import { moveSelection, pressSelection, useSelection } from './selection';
import { HANDS_FREE_TEXTS } from './texts';
import { useHold } from './useHold';
import { useSelectionUpkeep } from './useSelectionUpkeep';

/** A glance aside chooses nothing; a turn that is kept up goes on through the menu. */
const STEP_AFTER_MS = 350;
const REPEAT_MS = 1100;

/** Menus by head: a turn chooses, a held pose presses. */
export default function HeadMenu(): ReactElement | null {
  const texts = useTexts(HANDS_FREE_TEXTS);
  const head = useHeadInput();
  const handsFree = useHandsFree((state) => state.on);
  const element = useSelection((state) => state.element);
  const pressPose = usePressPose();
  useCamera(handsFree);
  useWakeLock(handsFree);
  useSelectionUpkeep(() => handsFree);

  // Steps without React, so that steering in a game renders nothing here.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function step(by: -1 | 1): void {
      moveSelection(by);
      timer = setTimeout(step, REPEAT_MS, by);
    }
    const stop = head.subscribe((now, before) => {
      const pose = menuPoseOf(now);
      if (pose === menuPoseOf(before)) return;
      clearTimeout(timer);
      if (pose === pressPose || (pose !== 'left' && pose !== 'right')) return;
      timer = setTimeout(step, STEP_AFTER_MS, pose === 'left' && pressPose === 'up' ? -1 : 1);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [head, pressPose]);

  // A pose that began before this element was chosen, such as the one that opened its menu, does not press it.
  const [heldOn, setHeldOn] = useState<HTMLElement | null>(null);
  useEffect(
    () =>
      head.subscribe((now, before) => {
        const pressing = menuPoseOf(now) === pressPose;
        if (pressing === (menuPoseOf(before) === pressPose)) return;
        setHeldOn(pressing ? useSelection.getState().element : null);
      }),
    [head, pressPose],
  );
  const holding = element !== null && heldOn === element;
  useHold(holding, PRESS_MS[pressPose], () => {
    setHeldOn(null);
    setHandsFree(true);
    pressSelection();
  });

  const badge = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = badge.current;
    if (!shown || !element) return undefined;
    // As a popover it is drawn above dialogs.
    shown.showPopover?.();
    const letGo = keepBadgeBy(shown, element);
    return () => {
      letGo();
      if (shown.isConnected) shown.hidePopover?.();
    };
  }, [element]);

  if (!element) return null;
  return (
    <HoldBadge
      ref={badge}
      popover="manual"
      className={styles.floating}
      arrow={pressPose}
      holdMs={holding ? PRESS_MS[pressPose] : null}
    >
      {texts.press[pressPose]}
    </HoldBadge>
  );
}
