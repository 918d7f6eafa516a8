import type { ReactElement } from 'react';
import { range } from '../../../../core/range';
import forms from '../../../../features/rooms/forms.module.css';
import { useSettingsDraft } from '../../../../features/rooms/lobby/useSettingsDraft';
import { defineTexts, useTexts } from '../../../../platform/language';
import { Segmented } from '../../../../ui/Segmented';
import { Switch } from '../../../../ui/Switch';
import { RACE_LIMITS } from '../rules/settings';
import type { RaceView } from '../rules/view';
import type { RaceRoom } from '../store';

const TEXTS = defineTexts({
  en: {
    rounds: 'Rounds',
    seconds: 'Length',
    speedPercent: 'Speed',
    units: { rounds: '', seconds: ' s', speedPercent: '%' },
    teams: 'Teams',
    none: 'None',
    hands: {
      label: 'Hands may play',
      hint: 'Keys, touch and gamepads. The server cannot tell a head from a hand, so turning this off rests on trust',
    },
  },
  ko: {
    rounds: '라운드 수',
    seconds: '한 판 길이',
    speedPercent: '속도',
    units: { rounds: '', seconds: '초', speedPercent: '%' },
    teams: '팀',
    none: '없음',
    hands: {
      label: '손 조작 허용',
      hint: '키보드, 터치, 게임패드. 서버는 고개와 손을 구별하지 못하니, 꺼도 서로 믿고 하는 거예요',
    },
  },
});

const STEPS = { rounds: 1, seconds: 30, speedPercent: 10 };

/** The settings that hold for a whole race. Everyone sees them, and the host changes them. */
export function RaceSettingsFields({ room, view }: { room: RaceRoom; view: RaceView }): ReactElement {
  const texts = useTexts(TEXTS);
  const { settings, change } = useSettingsDraft(room, view.settings);

  function choice(key: keyof typeof STEPS, testId: string): ReactElement {
    const { least, most } = RACE_LIMITS[key];
    return (
      <label className={forms.field}>
        {texts[key]}
        <select
          data-testid={testId}
          value={settings[key]}
          onChange={({ target }) => change({ [key]: Number(target.value) })}
        >
          {range(least, most, STEPS[key]).map((value) => (
            <option key={value} value={value}>
              {value + texts.units[key]}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <>
      {choice('rounds', 'rounds')}
      <div className={forms.pair}>
        {choice('seconds', 'round-seconds')}
        {choice('speedPercent', 'speed')}
      </div>
      <Segmented
        showLabel
        label={texts.teams}
        options={RACE_LIMITS.teams.map((value) => ({ value, label: value || texts.none }))}
        value={settings.teams}
        onChange={(teams) => change({ teams })}
      />
      <Switch {...texts.hands} checked={settings.hands} onChange={(hands) => change({ hands })} />
    </>
  );
}
