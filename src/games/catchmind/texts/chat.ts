import { defineTexts } from '../../../platform/language';
import type { PlayerEntry } from '../rules/view';

export const CHAT = defineTexts({
  en: {
    title: 'Chat',
    correct: 'Correct',
    wrong: 'Wrong',
    gotIt: 'Got it!',
    close: 'Close!',
    near: { close: 'So close!', 'other-language': 'Right! Now say it in the other language.' },
    solversOnly: 'solvers only',
    noGuesses: 'Guesses show up here',
    newer: 'New messages',
    input: 'Guess or message',
    send: 'Send',
    offline: 'Not connected. It will be sent as soon as you are back.',
    placeholders: {
      guess: 'Guess or chat…',
      chat: 'Type a message…',
      solved: 'Chat with those who know it…',
      'guess-only': 'Type a guess…',
      off: 'The chat is off',
      drawer: 'The drawer cannot chat',
    },
  },
  ko: {
    title: '채팅',
    correct: '정답',
    wrong: '오답',
    gotIt: '정답!',
    close: '아깝다!',
    near: { close: '거의 맞았어요!', 'other-language': '뜻은 맞아요! 다른 언어로 답해 보세요.' },
    solversOnly: '정답자끼리',
    noGuesses: '친구들의 답이 여기에 떠요',
    newer: '새 메시지',
    input: '답 또는 메시지',
    send: '보내기',
    offline: '연결이 끊겼어요. 다시 연결되면 바로 보낼게요.',
    placeholders: {
      guess: '답/메시지 입력…',
      chat: '메시지 입력…',
      solved: '맞힌 사람끼리 이야기해요…',
      'guess-only': '답 입력…',
      off: '채팅이 꺼져 있어요',
      drawer: '출제자는 채팅할 수 없어요',
    },
  },
});

/** The server leaves out the text where it would give the word away. */
export function shownText({ kind, text }: PlayerEntry, texts: typeof CHAT.en): string {
  if (kind === 'correct') return text === null ? texts.gotIt : `${text.replace(/[!?.]+$/, '')}!`;
  return text ?? '•••';
}
