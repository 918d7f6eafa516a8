import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Switch } from '../../../ui/Switch';
import type { Settings } from '../rules/settings';
import { SETTINGS } from '../texts/settings';
import type { SettingsDraft } from './useSettingsDraft';

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

export function SettingSwitch({ flag, draft }: { flag: Flag; draft: SettingsDraft }): ReactElement {
  const [label = '', hint] = useTexts(SETTINGS)[flag];
  return (
    <Switch
      label={label}
      hint={hint}
      checked={draft.settings[flag]}
      onChange={(on) => draft.change({ [flag]: on })}
    />
  );
}
