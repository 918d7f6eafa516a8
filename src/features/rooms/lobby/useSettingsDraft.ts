import { useState } from 'react';
import type { SharedSettings } from '../../../rooms/view';
import type { Refused, Room } from '../room';
import { useRoomMessages } from '../useRoomMessages';

export interface SettingsDraft<Settings> {
  settings: Settings;
  change(change: Partial<Settings>): void;
}

/** Shows a change of the room's settings at once, until the server's answer takes its place. */
export function useSettingsDraft<Settings extends SharedSettings>(
  room: Room,
  agreed: Settings,
): SettingsDraft<Settings> {
  const [asked, setAsked] = useState<Partial<Settings>>({});

  useRoomMessages(room, (message) => {
    const refused = message.type === 'refused' && (message as Refused).request === 'settings';
    if (refused || message.type === 'welcome') setAsked({});
    if (message.type !== 'view') return;
    const settings = room.store.getState().view?.settings as Settings;
    const isPending = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(settings[key as keyof Settings]) !== JSON.stringify(value);
    const pending = Object.entries(asked).filter(isPending);
    if (pending.length < Object.keys(asked).length)
      setAsked(Object.fromEntries(pending) as Partial<Settings>);
  });

  return {
    settings: { ...agreed, ...asked },
    change(change) {
      setAsked((old) => ({ ...old, ...change }));
      room.send({ type: 'settings', settings: change });
    },
  };
}
