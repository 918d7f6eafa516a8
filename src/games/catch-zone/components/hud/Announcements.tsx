import { memo, startTransition, useEffect, useState, type ReactElement } from 'react';
import { playSound } from '../../../../platform/audio/sound';
import { FANFARE } from '../../sounds';
import type { ZoneStore } from '../../store';
import { usePlayerEvents } from '../../usePlayerEvents';
import { Celebration, type Occasion } from './Celebration';
import { LevelBanner } from './LevelBanner';
import { WarningToast } from './WarningToast';

const SHOWN_MS = 2000;

/** A value that goes back to null by itself. It renders apart from the frame that sets it, which is busy enough. */
function useMoment<T>(): [T | null, (value: T | null) => void] {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    if (value === null) return undefined;
    const timer = setTimeout(() => setValue(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, (next) => startTransition(() => setValue(next))];
}

export interface AnnouncementsProps {
  store: ZoneStore;
  player: number;
  /** The best score before this run; 0 if there is none to beat. */
  best: number;
}

/** Turns one player's events into banners. */
export const Announcements = memo(function Announcements({
  store,
  player,
  best,
}: AnnouncementsProps): ReactElement {
  const [warned, setWarned] = useMoment<true>();
  const [level, setLevel] = useMoment<number>();
  const [occasion, setOccasion] = useMoment<Occasion>();

  usePlayerEvents(store.events, (event) => {
    const run = store.getState().players[player]?.run;
    if (event.player !== player || !run) return;
    if (event.type === 'missed') setWarned(run.over ? null : true);
    if (event.type === 'levelUp') setLevel(event.level);
    if (event.type === 'goal') setOccasion('goal');
    if (event.type === 'caught' && best > 0 && run.score > best && run.score - event.points <= best) {
      setOccasion('best');
      playSound(FANFARE);
    }
  });

  return (
    <>
      <WarningToast visible={warned !== null} />
      <LevelBanner level={level} />
      <Celebration occasion={occasion} />
    </>
  );
});
