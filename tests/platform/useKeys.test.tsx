import { fireEvent, render, renderHook, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useKeys } from '../../src/platform/useKeys';

test('keys go by position, whatever letter an input method makes of them, and do not repeat', () => {
  const press = vi.fn();
  renderHook(() => useKeys({ KeyA: press }));
  fireEvent.keyDown(window, { code: 'KeyA', key: 'ㅁ' });
  fireEvent.keyDown(window, { code: 'KeyA', key: 'ㅁ', repeat: true });
  fireEvent.keyDown(window, { code: 'KeyA', ctrlKey: true });
  expect(press).toHaveBeenCalledTimes(1);
});

test('a held key is released when the window loses focus', () => {
  const release = vi.fn();
  renderHook(() => useKeys({ ArrowDown: { press() {}, release } }));
  fireEvent.keyDown(window, { code: 'ArrowDown' });
  fireEvent.blur(window);
  fireEvent.keyUp(window, { code: 'ArrowDown' });
  expect(release).toHaveBeenCalledTimes(1);
});

test('typing a name and pressing a button are not game keys', () => {
  const press = vi.fn();
  renderHook(() => useKeys({ KeyM: press, Enter: press }));
  render(
    <>
      <input />
      <button>Menu</button>
    </>,
  );
  fireEvent.keyDown(screen.getByRole('textbox'), { code: 'KeyM' });
  fireEvent.keyDown(screen.getByRole('button'), { code: 'Enter' });
  expect(press).not.toHaveBeenCalled();
});
