import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import type { Pose } from '../../pose/pose';
import { useHead } from '../../pose/input/context';
import { useHandsFree, useSuspendMenus } from '../hands-free/handsFreeStore';
import { HoldBadge } from '../hands-free/HoldBadge';
import { menuPoseOf } from '../hands-free/pressPose';
import { useHold } from '../hands-free/useHold';
import styles from './GameFrame.module.css';
import { PLAY_TEXTS } from './texts';

export type PauseHold = 'up' | 'sideways';

const POSES: Record<PauseHold, readonly Pose[]> = { up: ['up'], sideways: ['left', 'right'] };
const HOLD_MS = 900;

export interface HeadPauseProps {
  hold: PauseHold;
  /** False during the countdown, when it only says how to pause. */
  playing: boolean;
  onPause(): void;
}

/** Pauses on a held pose. Only in hands-free play, so that nobody else is paused for shifting in their chair. */
export function HeadPause({ hold, playing, onPause }: HeadPauseProps): ReactElement | null {
  const texts = useTexts(PLAY_TEXTS);
  useSuspendMenus();
  const handsFree = useHandsFree((state) => state.on);
  const possible = useHead(({ poses }) => POSES[hold].some((pose) => poses.includes(pose)));
  const holding = useHead(
    (state) => handsFree && playing && POSES[hold].some((pose) => pose === menuPoseOf(state)),
  );
  useHold(holding, HOLD_MS, onPause);
  if (!handsFree || !possible || (playing && !holding)) return null;
  return (
    <HoldBadge className={styles.headPause} holdMs={holding ? HOLD_MS : null}>
      {holding ? texts.holdToPause : texts.pauseBy[hold]}
    </HoldBadge>
  );
}
