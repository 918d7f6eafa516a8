import { fireEvent, render, screen } from '@testing-library/react';
import { useRef } from 'react';
import { expect, test, vi } from 'vitest';
import { useSendOnEnter } from '../../../src/games/catchmind/chat/useSendOnEnter';

function Field({ sent }: { sent: string[] }) {
  const input = useRef<HTMLInputElement>(null);
  const { handlers } = useSendOnEnter(input, () => {
    if (input.current!.value) sent.push(input.current!.value);
    input.current!.value = '';
  });
  return <input ref={input} {...handlers} />;
}

const BROWSERS = {
  Chrome: ['down', 'end', 'up'],
  Safari: ['end', 'down', 'up'],
};

test.each([
  ['호랑이', ['호랑이']],
  ['ねこ', []],
  ['猫', []],
  ['mao', []],
])('the Enter that ends the composition of %s sends %j', (text, expected) => {
  vi.useFakeTimers();
  for (const order of Object.values(BROWSERS)) {
    const sent: string[] = [];
    const { unmount } = render(<Field sent={sent} />);
    const input = screen.getByRole('textbox');
    fireEvent.compositionStart(input);
    fireEvent.input(input, { target: { value: text } });
    for (const event of order) {
      if (event === 'down')
        fireEvent.keyDown(input, {
          key: 'Process',
          code: 'Enter',
          keyCode: 229,
          isComposing: order[0] === 'down',
        });
      else if (event === 'end') fireEvent.compositionEnd(input, { data: text });
      else fireEvent.keyUp(input, { key: 'Enter', code: 'Enter' });
      vi.runAllTimers();
    }
    expect(sent).toEqual(expected);
    unmount();
  }
  vi.useRealTimers();
});
