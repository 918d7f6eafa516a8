import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { IconButton } from '../../../ui/Button';
import { LIMITS } from '../rules/limits';
import { cleanText, countCharacters } from '../rules/text';
import type { Room } from '../store';
import { CHAT } from '../texts/chat';
import { REFUSALS } from '../texts/refusals';
import { useRoomMessages } from '../useRoomMessages';
import styles from './GameChat.module.css';
import { useSendOnEnter } from './useSendOnEnter';

export type ChatMode = keyof typeof CHAT.en.placeholders;

const COMPLAINT_MS = 5000;

/** A message that could not be sent stays in the field, or comes back to it, with the reason above. */
export function ChatInput({ room, mode }: { room: Room; mode: ChatMode }): ReactElement {
  const texts = useTexts(CHAT);
  const refusals = useTexts(REFUSALS);
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef('');
  const [complaint, setComplaint] = useState<{ text: string } | null>(null);
  const disabled = mode === 'drawer';

  function send(): void {
    const text = cleanText(input.current?.value ?? '');
    if (!input.current || text === '') return;
    if (countCharacters(text) > LIMITS.messageLength)
      return setComplaint({ text: refusals['message-too-long'] });
    if (room.store.getState().link.status !== 'connected') return setComplaint({ text: texts.offline });
    room.send({ type: 'say', text });
    lastSent.current = text;
    input.current.value = '';
    setComplaint(null);
  }

  const { handlers, submit } = useSendOnEnter(input, send);

  useRoomMessages(room, (message) => {
    if (message.type !== 'refused' || message.request !== 'say') return;
    setComplaint({ text: refusals[message.reason === 'too-fast' ? 'message-too-fast' : message.reason] });
    if (input.current?.value === '') input.current.value = lastSent.current;
  });

  useEffect(() => {
    const timer = complaint && setTimeout(() => setComplaint(null), COMPLAINT_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [complaint]);

  // A guesser can type at once. On a touch screen that would throw up the keyboard unasked.
  useEffect(() => {
    if (mode === 'guess' && matchMedia('(pointer: fine)').matches) input.current?.focus();
  }, [mode]);

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    submit();
  }

  return (
    <form className={styles.form} onSubmit={onSubmit}>
      {complaint && (
        <p role="alert" className={styles.complaint}>
          {complaint.text}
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
