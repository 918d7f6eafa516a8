import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { isHost, useRoomName } from '../roomFacts';
import { cleanText } from '../rules/text';
import type { RoomView } from '../rules/view';
import type { Room } from '../store';
import { SETTINGS } from '../texts/settings';
import styles from './forms.module.css';
import { SettingSwitch } from './SettingSwitch';
import { useSettingsDraft } from './useSettingsDraft';

/** The settings that the host may also change during a game. */
export function RoomSettings({ room, view }: { room: Room; view: RoomView }): ReactElement {
  const texts = useTexts(SETTINGS);
  const draft = useSettingsDraft(room, view.settings);

  function rename({ value }: HTMLInputElement): void {
    if (cleanText(value) !== draft.settings.name) draft.change({ name: cleanText(value) });
  }

  return (
    <fieldset className={styles.fields} disabled={!isHost(view)} aria-label={texts.room}>
      <label className={styles.field}>
        {texts.name}
        <input
          key={view.settings.name}
          defaultValue={view.settings.name}
          placeholder={useRoomName(view)}
          enterKeyHint="done"
          onBlur={(event) => rename(event.currentTarget)}
          onKeyUp={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        />
      </label>
      {(['listed', 'locked', 'voteKick', 'profanityFilter'] as const).map((flag) => (
        <SettingSwitch key={flag} flag={flag} draft={draft} />
      ))}
    </fieldset>
  );
}
