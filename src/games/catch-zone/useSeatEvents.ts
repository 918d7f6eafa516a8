import { useEffect, useEffectEvent } from 'react';
import type { SeatEvent, ZoneStore } from './store';

export function useSeatEvents(events: ZoneStore['events'], onEvent: (event: SeatEvent) => void): void {
  const handle = useEffectEvent(onEvent);
  useEffect(() => events.listen((event) => handle(event)), [events]);
}
