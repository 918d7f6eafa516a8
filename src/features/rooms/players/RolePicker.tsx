import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { findPlayer } from '../../../rooms/roster';
import type { SharedView } from '../../../rooms/view';
import { Hint } from '../../../ui/Panel';
import { Segmented } from '../../../ui/Segmented';
import { isHost, type Room } from '../room';

const TEXTS = defineTexts({
  en: {
    label: 'My part',
    watch: 'Watch',
    projector: 'With a class? Choose Watch for a screen made for the projector.',
  },
  ko: {
    label: '내 역할',
    watch: '관전',
    projector: '수업 중이라면 관전을 골라 보세요. 프로젝터용 화면으로 바뀌어요.',
  },
});

/** What a game calls the roles of its players, `play` first. */
export type RoleLabels = Readonly<Record<string, string>>;

export interface RolePickerProps {
  room: Room;
  view: SharedView;
  labels: RoleLabels;
  /** The host may choose to watch only between games. */
  betweenGames?: boolean;
}

/** Lets the viewer choose their role. Renders nothing if they have no choice. */
export function RolePicker({ room, view, labels, betweenGames }: RolePickerProps): ReactElement | null {
  const texts = useTexts(TEXTS);
  const mine = findPlayer(view, view.meId)?.role ?? 'play';
  const mayWatch = isHost(view) && betweenGames;
  const offered = { ...labels, ...((mayWatch || mine === 'watch') && { watch: texts.watch }) };
  const options = Object.entries(offered).map(([value, label]) => ({ value, label }));
  if (options.length < 2) return null;
  return (
    <>
      <Segmented
        label={texts.label}
        showLabel
        options={options}
        value={mine}
        // The shared message's type names only the roles that every game has.
        onChange={(role) => room.send({ type: 'role', role: role as 'play' })}
      />
      {mayWatch && mine !== 'watch' && <Hint>{texts.projector}</Hint>}
    </>
  );
}
