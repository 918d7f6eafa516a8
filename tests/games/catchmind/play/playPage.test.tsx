import { act, fireEvent, render, screen } from '@testing-library/react';
import type { ReactElement } from 'react';
import { MemoryRouter } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import { EntryForm } from '../../../../src/games/catchmind/entry/EntryForm';
import { CatchmindPlayPage } from '../../../../src/games/catchmind/play/CatchmindPlayPage';
import type { ServerMessage } from '../../../../src/games/catchmind/protocol';
import { EMPTY_DRAWING } from '../../../../src/games/catchmind/rules/drawing';
import type { PlayerEntry, RoomView } from '../../../../src/games/catchmind/rules/view';
import { createRoom } from '../../../../src/games/catchmind/store';
import { PHASES, samplePlayers, sampleView } from '../../../../src/games/catchmind/stories/samples';
import { changeSettings } from '../../../../src/platform/settings';

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe() {}
    disconnect() {}
  },
);

afterEach(() => {
  vi.useRealTimers();
  changeSettings({ reduceMotion: false });
});

function show(page: ReactElement) {
  render(<MemoryRouter>{page}</MemoryRouter>);
}

function play(changes: Partial<RoomView> = {}) {
  const send = vi.fn();
  const room = createRoom(send, () => 0);
  const view = sampleView({ phase: PHASES.guessing, ...changes });
  room.receive({ type: 'welcome', serverTime: 0, view, drawing: EMPTY_DRAWING, chat: [] });
  show(<CatchmindPlayPage room={room} view={view} onLeave={() => undefined} />);
  const receive = (message: ServerMessage) => act(() => room.receive(message));
  const hear = (entry: Partial<PlayerEntry>) =>
    receive({
      type: 'chat',
      entry: { id: 1, kind: 'wrong', playerId: 'p2', name: 'Cho', text: 'cat', ...entry },
    });
  const input = screen.getByTestId<HTMLInputElement>('chat-input');
  const submit = (value: string) => {
    fireEvent.change(input, { target: { value } });
    fireEvent.submit(input);
  };
  return { room, send, receive, hear, input, submit };
}

test('a bubble lasts three seconds', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  play().hear({});
  act(() => vi.advanceTimersByTime(2999));
  expect(screen.getByTestId('bubble')).toHaveTextContent('cat');
  act(() => vi.advanceTimersByTime(1));
  expect(screen.queryByTestId('bubble')).toBeNull();
});

test('a muted player makes neither a bubble nor a line, but their points still show', () => {
  const { room, hear } = play();
  act(() => room.mute('p2', true));
  hear({});
  hear({ id: 2, kind: 'correct', text: null, points: 35 });
  expect(screen.getByTestId('chat-message')).toHaveTextContent('Cho: Got it! +35');
  expect(screen.getByTestId('bubble')).toHaveAttribute('data-kind', 'correct');
});

test('between rounds, the count of those who got it stays', () => {
  const players = samplePlayers(3).map((player) => ({ ...player, solved: false }));
  const gains = ['p0', 'p1'].map((playerId) => ({ playerId, points: 20 }));
  play({ players, phase: { ...PHASES.reveal, gains } });
  expect(screen.getByText('1 of 2 got it')).toBeVisible();
});

test('reduced motion keeps the gold and drops the confetti', () => {
  changeSettings({ reduceMotion: true });
  play().hear({ kind: 'correct', points: 35 });
  expect(screen.getByTestId('bubble')).toHaveAttribute('data-kind', 'correct');
  expect(screen.queryByTestId('confetti')).toBeNull();
});

test('a close guess is masked for the others', () => {
  play().hear({ text: null, near: 'close' });
  expect(screen.getByTestId('chat-message')).toHaveTextContent('Cho: ••• Close!');
});

test('the hint counts letters, and not spaces or dashes', () => {
  play({
    phase: { ...PHASES.guessing, hint: { cells: ['ㅎ', null, ' ', null, '-', null], category: 'animal' } },
  });
  expect(screen.getByTestId('hint')).toHaveTextContent('Animalㅎ_ _-_4 letters');
});

test('a message that is too long stays in the field, with the limit', () => {
  const { send, input, submit } = play();
  submit('가'.repeat(101));
  expect(screen.getByRole('alert')).toHaveTextContent('100 characters at most');
  expect([input.value.length, send.mock.calls]).toEqual([101, []]);
});

test('a message that the server refuses comes back to the field', () => {
  const { receive, input, submit } = play();
  submit('tiger');
  expect(input).toHaveValue('');
  receive({ type: 'refused', reason: 'too-fast', request: 'say' });
  expect(screen.getByRole('alert')).toHaveTextContent('5 messages in 3 seconds');
  expect(input).toHaveValue('tiger');
});

test('a message typed while reconnecting is kept', () => {
  const { room, send, input, submit } = play();
  act(() => room.store.setState({ link: { status: 'connecting', long: true } }));
  submit('tiger');
  expect([input.value, send.mock.calls]).toEqual(['tiger', []]);
  expect(screen.getByTestId('new-room')).toBeVisible();
});

test('an Enter that Safari reports after the syllable has ended still sends once', () => {
  const { send, input } = play();
  fireEvent.compositionStart(input);
  fireEvent.change(input, { target: { value: '사자' } });
  fireEvent.compositionEnd(input);
  fireEvent.keyDown(input, { key: 'Enter', code: 'Enter', keyCode: 229 });
  fireEvent.keyUp(input, { key: 'Enter', code: 'Enter' });
  expect(send).toHaveBeenCalledExactlyOnceWith({ type: 'say', text: '사자' });
});

test('undo works under a Korean input method, and picking a colour puts down the eraser', () => {
  const { room, send } = play({ phase: PHASES.drawing });
  act(() => room.draw({ op: 'fill', color: 3, x: 0, y: 0 }));
  fireEvent.keyDown(window, { key: 'ㅋ', code: 'KeyZ', ctrlKey: true });
  expect(send).toHaveBeenLastCalledWith(expect.objectContaining({ op: { op: 'undo' } }));
  fireEvent.keyDown(window, { code: 'KeyE' });
  expect(screen.getByLabelText('Eraser')).toHaveAttribute('aria-pressed', 'true');
  fireEvent.click(screen.getByLabelText('Red'));
  expect(screen.getByLabelText('Pen')).toHaveAttribute('aria-pressed', 'true');
});

test.each([
  ['\u3164 ', 'K7M3XP', 'Type a nickname first'],
  ['가'.repeat(17), 'K7M3XP', '16 characters at most'],
  ['Ann', 'K0M3', 'A room code has 6'],
])('the entry form refuses "%s" with code %s at once', (nickname, code, reason) => {
  const enter = { busy: false, failure: null, create: vi.fn(), join: vi.fn() };
  show(<EntryForm enter={enter} />);
  fireEvent.change(screen.getByTestId('nickname'), { target: { value: nickname } });
  fireEvent.change(screen.getByTestId('code-input'), { target: { value: code } });
  fireEvent.click(screen.getByTestId('join-room'));
  expect(screen.getByRole('alert')).toHaveTextContent(reason);
  expect(enter.join).not.toHaveBeenCalled();
});
