import { Check, Pencil, WifiOff, type LucideIcon } from 'lucide-react';
import { defineTexts } from '../../../../platform/language';
import { contestants } from '../../../../rooms/roster';
import type { Standing } from '../../../../rooms/view';
import { drawerId } from '../../selectors';
import type { RoomView } from '../../rules/view';

export const SCORES = defineTexts({
  en: { scores: 'Scores', drawing: 'drawing', solved: 'got it', away: 'disconnected' },
  ko: { scores: '점수판', drawing: '그리는 중', solved: '정답', away: '연결 끊김' },
});

const ICONS = { drawing: Pencil, solved: Check, away: WifiOff };

interface ScoreRow extends Standing {
  state: keyof typeof ICONS | undefined;
  Icon: LucideIcon | undefined;
}

/** The players, best first, with what each is doing in this round. */
export function scoreRows(view: RoomView): ScoreRow[] {
  const players = contestants(view).sort((a, b) => b.score - a.score);
  return players.map(({ id, name, score, solved, connected }) => {
    const state =
      (!connected && 'away') || (id === drawerId(view) && 'drawing') || (solved && 'solved') || undefined;
    const rank = players.findIndex((other) => other.score === score) + 1;
    return { playerId: id, name, score, rank, state, Icon: state && ICONS[state] };
  });
}
