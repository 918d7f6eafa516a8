import { Gavel, MessageCircle, MessageCircleOff, UserX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import crown from 'sprite:crown';
import { defineTexts, useTexts } from '../../../platform/language';
import { IconButton } from '../../../ui/Button';
import { Sprite } from '../../../ui/Sprite';
import { isHost } from '../roomFacts';
import type { PlayerView, RoomView } from '../rules/view';
import type { Room } from '../store';
import { GAME } from '../texts/game';
import { Avatar } from '../../../features/rooms/players/Avatar';
import { ConfirmDialog } from './ConfirmDialog';
import styles from './PlayerList.module.css';

const TEXTS = defineTexts({
  en: {
    roles: { play: '', guess: 'guesses only', watch: 'watching' },
    away: 'disconnected',
    votes: (votes: number, needed: number) => `${votes}/${needed} votes to remove`,
    mute: (name: string) => `Hide ${name}’s messages`,
    vote: (name: string) => `Vote to remove ${name}`,
    kick: (name: string) => `Remove ${name}`,
    question: (name: string) => `Remove ${name}?`,
    consequence: 'They lose their seat and score. Lock the room to be sure that they stay out.',
    confirm: 'Remove',
  },
  ko: {
    roles: { play: '', guess: '맞히기만', watch: '관전 중' },
    away: '연결 끊김',
    votes: (votes, needed) => `강퇴 투표 ${votes}/${needed}`,
    mute: (name) => `${name} 님 메시지 숨기기`,
    vote: (name) => `${name} 님 강퇴 투표`,
    kick: (name) => `${name} 님 강퇴`,
    question: (name) => `${name} 님을 강퇴할까요?`,
    consequence: '자리와 점수가 사라져요. 다시 못 들어오게 하려면 방도 잠가 주세요.',
    confirm: '강퇴',
  },
});

/** Who is in the room, with what the viewer may do about each: mute, vote out or, as host, remove. */
export function PlayerList({ room, view }: { room: Room; view: RoomView }): ReactElement {
  const texts = useTexts(TEXTS);
  const game = useTexts(GAME);
  const mutedIds = useStore(room.store, (state) => state.mutedIds);
  const [kicking, setKicking] = useState<PlayerView | null>(null);

  function actionsFor(player: PlayerView): ReactElement {
    const { id: playerId, name, votedByMe } = player;
    const muted = mutedIds.includes(playerId);
    const look = { size: 'small', variant: 'quiet' } as const;
    return (
      <>
        <IconButton
          {...look}
          icon={muted ? MessageCircleOff : MessageCircle}
          label={texts.mute(name)}
          aria-pressed={muted}
          onClick={() => room.mute(playerId, !muted)}
        />
        {isHost(view) && (
          <IconButton {...look} icon={UserX} label={texts.kick(name)} onClick={() => setKicking(player)} />
        )}
        {!isHost(view) && view.settings.voteKick && playerId !== view.hostId && (
          <IconButton
            {...look}
            icon={Gavel}
            label={texts.vote(name)}
            aria-pressed={votedByMe}
            onClick={() => room.send({ type: 'vote-kick', playerId, vote: !votedByMe })}
          />
        )}
      </>
    );
  }

  return (
    <>
      <ul className={styles.list}>
        {view.players.map((player) => {
          const { id, name, role, connected, kickVotes } = player;
          const notes = [
            texts.roles[role],
            !connected && texts.away,
            kickVotes > 0 && texts.votes(kickVotes, view.kickVotesNeeded),
          ];
          return (
            <li key={id} data-testid="player" data-connected={connected}>
              <Avatar name={name} size="2rem" />
              <span className={styles.name}>
                <bdi>{name}</bdi>
                {id === view.meId && ` (${game.you})`}{' '}
                {id === view.hostId && <Sprite src={crown} alt={game.host} size="1.2em" />}
                <small>{notes.filter(Boolean).join(' · ')}</small>
              </span>
              {id !== view.meId && actionsFor(player)}
            </li>
          );
        })}
      </ul>
      {kicking && (
        <ConfirmDialog
          question={texts.question(kicking.name)}
          consequence={texts.consequence}
          confirm={texts.confirm}
          onConfirm={() => room.send({ type: 'kick', playerId: kicking.id })}
          onClose={() => setKicking(null)}
        />
      )}
    </>
  );
}
