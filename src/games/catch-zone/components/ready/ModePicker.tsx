import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Segmented } from '../../../../ui/Segmented';
import { MENU_TEXTS } from '../../menuTexts';
import type { Mode } from '../../options';

export interface ModePickerProps {
  modes: readonly Mode[];
  mode: Mode;
  onChange(mode: Mode): void;
}

export function ModePicker({ modes, mode, onChange }: ModePickerProps): ReactElement {
  const texts = useTexts(MENU_TEXTS);
  const options = modes.map((value) => ({ value, label: texts.modes[value] }));
  return <Segmented label={texts.mode} options={options} value={mode} onChange={onChange} />;
}
