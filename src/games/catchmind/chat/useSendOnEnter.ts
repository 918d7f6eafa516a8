import { useRef, type ComponentProps, type KeyboardEvent, type RefObject } from 'react';

type Handlers = Pick<
  ComponentProps<'input'>,
  'onKeyDown' | 'onKeyUp' | 'onCompositionStart' | 'onCompositionEnd'
>;

/** What browsers report for any key that an input method took. */
const INPUT_METHOD_KEY = 229;

function isEnter({ key, code }: KeyboardEvent): boolean {
  return key === 'Enter' || code.endsWith('Enter');
}

/**
 * Japanese and Chinese input methods take an Enter only to confirm a conversion. A Korean one has nothing to
 * confirm, and Android's keyboards, which compose Latin words too, pass the key on.
 */
function confirmsConversion({
  currentTarget: { value, selectionStart },
  keyCode,
}: KeyboardEvent<HTMLInputElement>): boolean {
  const typed = value.slice(0, selectionStart ?? undefined);
  if (/\p{Script=Hangul}$/u.test(typed)) return false;
  return (
    keyCode === INPUT_METHOD_KEY || /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]$/u.test(typed)
  );
}

/**
 * Makes one Enter send exactly once, even while a Korean syllable is being composed. That Enter ends the syllable, and
 * only some browsers then repeat the key. So the Enter is remembered, and handled once the syllable is complete. `send`
 * must empty the input, so that a repeated Enter has nothing to send.
 */
export function useSendOnEnter(
  input: RefObject<HTMLInputElement | null>,
  send: () => void,
): { handlers: Handlers; submit(): void } {
  const composing = useRef(false);
  const owed = useRef(false);

  function submit(): void {
    owed.current = false;
    // Blurring makes the keyboard commit its unfinished syllable, which would otherwise start the next message.
    if (composing.current) input.current?.blur();
    input.current?.focus();
    send();
  }

  function payOwed(): void {
    if (owed.current) submit();
  }

  const handlers: Handlers = {
    onKeyDown(event) {
      if (!isEnter(event)) return payOwed();
      if (!event.nativeEvent.isComposing && event.keyCode !== INPUT_METHOD_KEY) return undefined;
      event.preventDefault();
      owed.current = !confirmsConversion(event);
      return undefined;
    },
    onKeyUp(event) {
      if (isEnter(event)) payOwed();
    },
    onCompositionStart() {
      composing.current = true;
    },
    onCompositionEnd() {
      composing.current = false;
      setTimeout(payOwed);
    },
  };
  return { handlers, submit };
}
