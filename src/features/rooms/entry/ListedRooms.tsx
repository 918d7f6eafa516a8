import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import type { Summary } from '../connection/roomServer';
import { summaryName } from '../room';
import { LANGUAGE_NAMES, ROOM } from '../texts/room';
import styles from './EntryForm.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'Open rooms',
    playing: 'playing',
    waiting: 'waiting',
    join: 'Join',
    full: 'Full',
    locked: 'Locked',
  },
  ko: {
    title: '공개 방',
    playing: '게임 중',
    waiting: '대기 중',
    join: '입장',
    full: '가득 참',
    locked: '잠김',
  },
});

export interface ListedRoomsProps {
  rooms: readonly Summary[];
  onJoin(code: string): void;
}

/** The rooms whose hosts chose to list them. */
export function ListedRooms({ rooms, onJoin }: ListedRoomsProps): ReactElement {
  const texts = useTexts(TEXTS);
  const words = useTexts(ROOM);
  return (
    <section className={styles.rooms}>
      <h3>{texts.title}</h3>
      <ul>
        {rooms.map((room) => {
          const name = summaryName(room, words);
          const action = (room.locked && texts.locked) || (room.full && texts.full) || texts.join;
          const facts = [
            words.players(room.players),
            room.language && LANGUAGE_NAMES[room.language],
            room.playing ? texts.playing : texts.waiting,
          ];
          return (
            <li key={room.code} data-testid="listed-room">
              <span>
                <b>{name}</b>
                <small>{facts.filter(Boolean).join(' · ')}</small>
              </span>
              <Button
                size="small"
                aria-label={`${action}: ${name}`}
                disabled={room.full || room.locked}
                onClick={() => onJoin(room.code)}
              >
                {action}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
