import type { ReactElement } from 'react';
import { useRoomName } from '../../../../features/rooms/room';
import { ROOM } from '../../../../features/rooms/texts/room';
import { useTexts } from '../../../../platform/language';
import { usePageTitle } from '../../../../platform/usePageTitle';
import { ZONE_TEXTS } from '../../texts';
import type { RaceView } from '../rules/view';
import type { RaceRoom } from '../store';
import { RACE_TEXTS } from '../texts';
import { LiveStandings } from './LiveStandings';
import styles from './play.module.css';
import { RaceCountdown } from './RaceCountdown';
import { RoomMenu } from './RoomMenu';
import { useRaceStatus } from './useRaceStatus';

export interface RaceBoardProps {
  room: RaceRoom;
  view: RaceView;
  /** True while the last results cover it. */
  covered?: boolean;
}

/** The watching host's screen, for a projector: everyone moving up and down, under the teams' totals. */
export function RaceBoard({ room, view, covered }: RaceBoardProps): ReactElement {
  const texts = useTexts(RACE_TEXTS);
  const zone = useTexts(ZONE_TEXTS);
  const { code } = useTexts(ROOM);
  const { seconds: realSeconds, words } = useRaceStatus(room, view);
  // At a slower speed the players' timers run slower too, so this one matches them.
  const seconds = Math.ceil((realSeconds * view.settings.speedPercent) / 100);
  usePageTitle(useRoomName(view));
  return (
    <main data-testid="race-board" data-phase={view.phase.kind} className={styles.board}>
      <header>
        <h1>{texts.round(view.round, view.settings.rounds)}</h1>
        {words && <p role="status">{words}</p>}
        {!words && view.phase.kind === 'racing' && (
          <p role="timer" data-testid="timer" data-value={seconds}>
            {zone.seconds(seconds)}
          </p>
        )}
        <RoomMenu room={room} view={view} covered={covered} roomy />
      </header>
      <LiveStandings view={view} />
      <p className={styles.code}>
        {code} <code>{view.code}</code>
      </p>
      <RaceCountdown startsAt={view.fall?.startsAt ?? null} serverNow={room.serverNow} />
    </main>
  );
}
