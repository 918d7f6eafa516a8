import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { Segmented } from '../../../ui/Segmented';
import { isHost } from '../roomFacts';
import { findPlayer } from '../rules/roster';
import { ROLES, type Role, type RoomView } from '../rules/view';

const TEXTS = defineTexts({
  en: { label: 'My part', play: 'Draw and guess', guess: 'Guess only', watch: 'Watch' },
  ko: { label: '내 역할', play: '그리고 맞히기', guess: '맞히기만', watch: '관전' },
});

/** Watching is for the host, and is chosen between games. */
export function RolePicker({ view, onPick }: { view: RoomView; onPick(role: Role): void }): ReactElement {
  const texts = useTexts(TEXTS);
  const mine = findPlayer(view, view.meId)?.role ?? 'play';
  const inLobby = view.phase.kind === 'lobby';
  const roles = ROLES.filter((role) => role !== 'watch' || role === mine || (isHost(view) && inLobby));
  return (
    <Segmented
      label={texts.label}
      showLabel
      options={roles.map((value) => ({ value, label: texts[value] }))}
      value={mine}
      onChange={onPick}
    />
  );
}
