import type { ReactElement } from 'react';
import { useSettingsDraft } from '../../../features/rooms/lobby/useSettingsDraft';
import { useTexts } from '../../../platform/language';
import { Switch } from '../../../ui/Switch';
import type { RoomView } from '../rules/view';
import type { CatchmindRoom } from '../store';
import { SETTINGS } from '../texts/settings';

/** Lets the host turn off all talk but guessing, in the lobby or during a game. */
export function ChatSwitch({ room, view }: { room: CatchmindRoom; view: RoomView }): ReactElement {
  const { settings, change } = useSettingsDraft(room, view.settings);
  return (
    <Switch
      {...useTexts(SETTINGS).freeChat}
      checked={settings.freeChat}
      onChange={(freeChat) => change({ freeChat })}
    />
  );
}
