import { useState } from 'react';
import { useTexts } from '../../../platform/language';
import type { CatchmindRoom } from '../store';
import { CHAT, shownText } from '../texts/chat';
import { useRoomMessages } from '../../../features/rooms/useRoomMessages';
import { BUBBLE_SECONDS, type Bubble } from './BubbleOverlay';

/** The guesses of the last few seconds. Those that arrive with a welcome are old, and make no bubble. */
export function useBubbles(room: CatchmindRoom): readonly Bubble[] {
  const texts = useTexts(CHAT);
  const [bubbles, setBubbles] = useState<readonly Bubble[]>([]);

  useRoomMessages(room, (message) => {
    if (message.type !== 'chat') return;
    const { entry } = message;
    if (entry.kind !== 'wrong' && entry.kind !== 'correct') return;
    if (entry.kind === 'wrong' && room.store.getState().mutedIds.includes(entry.playerId)) return;
    const points = entry.points === undefined ? '' : ` +${entry.points}`;
    const bubble = {
      id: entry.id,
      kind: entry.kind,
      name: entry.name,
      text: shownText(entry, texts) + points,
    };
    setBubbles((old) => [...old, bubble]);
    setTimeout(() => setBubbles((old) => old.filter((other) => other !== bubble)), BUBBLE_SECONDS * 1000);
  });

  return bubbles;
}
