import type { ReactElement } from 'react';
import { useTexts } from '../../../../platform/language';
import { Segmented } from '../../../../ui/Segmented';
import { MENU_TEXTS } from '../../menuTexts';
import { MODES, type Mode } from '../../options';

export function ModePicker({ mode, onChange }: { mode: Mode; onChange(mode: Mode): void }): ReactElement {
  const texts = useTexts(MENU_TEXTS);
  const options = MODES.map((value) => ({ value, label: texts.modes[value] }));
  return <Segmented label={texts.mode} options={options} value={mode} onChange={onChange} />;
}
