import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Segmented } from '../../../ui/Segmented';
import { changeHeadSettings, HEAD_MOVES, useHeadSettings } from '../headSettings';
import { SETUP_TEXTS } from './texts';

/** Which movement jumps in Mileage Run, and which slides. */
export function RunnerMoves(): ReactElement {
  const texts = useTexts(SETUP_TEXTS);
  const settings = useHeadSettings();
  const options = HEAD_MOVES.map((value) => ({ value, label: texts.moves[value] }));
  return (
    <>
      {(['jump', 'slide'] as const).map((action) => (
        <Segmented
          key={action}
          label={texts[action]}
          showLabel
          options={options}
          value={settings[action]}
          onChange={(move) => changeHeadSettings({ [action]: move })}
        />
      ))}
    </>
  );
}
