import { useState } from 'react';
import type { Settings } from '../rules/settings';
import type { Room } from '../store';
import { useRoomMessages } from '../useRoomMessages';

export interface SettingsDraft {
  settings: Settings;
  change(change: Partial<Settings>): void;
}

/** Shows a change at once, until the server's answer takes its place. */
export function useSettingsDraft(room: Room, agreed: Settings): SettingsDraft {
  const [asked, setAsked] = useState<Partial<Settings>>({});

  useRoomMessages(room, (message) => {
    if (message.type === 'welcome' || (message.type === 'refused' && message.request === 'settings'))
      setAsked({});
    if (message.type !== 'view') return;
    const { settings } = message.view;
    const isPending = ([key, value]: [string, unknown]): boolean => settings[key as keyof Settings] !== value;
    setAsked((old) => Object.fromEntries(Object.entries(old).filter(isPending)));
  });

  return {
    settings: { ...agreed, ...asked },
    change(change) {
      setAsked((old) => ({ ...old, ...change }));
      room.send({ type: 'settings', settings: change });
    },
  };
}
