import { useStore } from 'zustand';
import { playSound } from '../../platform/audio/sound';
import { useMusic } from '../../platform/audio/useMusic';
import { worldSpeed } from './rules/arcade';
import { ZONES } from './rules/run';
import { beatsPerMinute, ORCHARD_TUNE, soundOf } from './sounds';
import type { PlayerEvent, ZoneStore } from './store';
import { usePlayerEvents } from './usePlayerEvents';

/** An item is heard from its lane, since the player is often looking away. In a duel, a catch is heard from its player. */
function panOf(event: PlayerEvent, duel: boolean): number {
  if (duel && event.type !== 'spawned') return event.player === 0 ? -0.8 : 0.8;
  return 'item' in event ? (ZONES.indexOf(event.item.zone) - 1) * 0.9 : 0;
}

export function useZoneAudio(store: ZoneStore): void {
  const playing = useStore(store, ({ phase }) => phase === 'playing');
  const tempo = useStore(store, ({ players }) =>
    Math.max(...players.map(({ run }) => beatsPerMinute(run.level) * worldSpeed(run))),
  );
  useMusic(ORCHARD_TUNE, playing, tempo);
  useZoneSounds(store);
}

/** The sound of each event, without the music. */
export function useZoneSounds(store: ZoneStore): void {
  usePlayerEvents(store.events, (event) => {
    const { players } = store.getState();
    // Both players of a duel get the same fall, which should be heard once.
    const shared = event.type === 'spawned' || event.type === 'levelUp';
    if (shared && players.findIndex(({ run }) => !run.over) !== event.player) return;
    playSound(soundOf(event, players[event.player]?.run.streak ?? 0), panOf(event, players.length > 1));
  });
}
