import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, type FormEvent, type ReactElement } from 'react';
import { useRefusalWords } from '../../../features/rooms/texts/refusals';
import { useTransientValue } from '../../../platform/useTransientValue';
import { useTexts } from '../../../platform/language';
import { IconButton } from '../../../ui/Button';
import { LIMITS } from '../rules/limits';
import { cleanText, countCharacters } from '../../../rooms/text';
import type { CatchmindRoom } from '../store';
import { CHAT } from '../texts/chat';
import { useRoomMessages } from '../../../features/rooms/useRoomMessages';
import styles from './GameChat.module.css';
import { useSendOnEnter } from './useSendOnEnter';

export type ChatMode = keyof typeof CHAT.en.placeholders;

const COMPLAINT_MS = 5000;
const SAID_OF_CHAT: Partial<Record<string, string>> = {
  'too-fast': 'message-too-fast',
  'too-late': 'guess-too-late',
};

/** A message that could not be sent stays in the field, or comes back to it, with the reason above. */
export function ChatInput({ room, mode }: { room: CatchmindRoom; mode: ChatMode }): ReactElement {
  const texts = useTexts(CHAT);
  const explain = useRefusalWords(room.game);
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef('');
  const [complaint, setComplaint] = useTransientValue<string>(COMPLAINT_MS);
  const disabled = mode === 'drawer' || mode === 'off';
  const guessing = mode === 'guess' || mode === 'guess-only';

  function send(): void {
    const text = cleanText(input.current?.value ?? '');
    if (!input.current || text === '') return;
    if (countCharacters(text) > LIMITS.messageLength) return setComplaint(explain('message-too-long'));
    const { view, connection } = room.store.getState();
    // A guess carries its turn's number, so that it is never judged against the next word.
    const isGuess = guessing && view?.phase.kind === 'drawing';
    room.send({ type: 'say', text, turn: isGuess ? view.turn : undefined });
    lastSent.current = text;
    input.current.value = '';
    return setComplaint(connection.status === 'connected' ? null : texts.offline);
  }

  const { handlers, submit } = useSendOnEnter(input, send);

  useRoomMessages(room, (message) => {
    if (message.type === 'welcome') setComplaint(null);
    if (message.type !== 'refused' || message.request !== 'say') return;
    setComplaint(explain(SAID_OF_CHAT[message.reason] ?? message.reason));
    if (input.current?.value === '' && message.reason !== 'too-late') input.current.value = lastSent.current;
  });

  // Focuses the field so that a guesser can type at once, except on a touch screen, where that opens the keyboard.
  useEffect(() => {
    if (guessing && matchMedia('(pointer: fine)').matches) input.current?.focus();
  }, [guessing]);

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    submit();
  }

  return (
    <form className={styles.form} onSubmit={onSubmit}>
      {complaint && (
        <p role="alert" className={styles.complaint}>
          {complaint}
        </p>
      )}
      <input
        ref={input}
        data-testid="chat-input"
        aria-label={texts.input}
        placeholder={texts.placeholders[mode]}
        disabled={disabled}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        {...handlers}
      />
      <IconButton
        type="submit"
        variant="primary"
        icon={SendHorizontal}
        label={texts.send}
        disabled={disabled}
        // Taking the focus would close a phone's keyboard.
        onMouseDown={(event) => event.preventDefault()}
      />
    </form>
  );
}
