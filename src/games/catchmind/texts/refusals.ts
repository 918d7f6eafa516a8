import { defineTexts } from '../../../platform/language';
import type { JoinRefusal, Refusal } from '../protocol';
import { LIMITS } from '../rules/limits';

const OWN_WORDS = LIMITS.ownWords.toLocaleString('en');
const WINDOW_SECONDS = LIMITS.messageWindowMs / 1000;
const SLOW_SECONDS = LIMITS.slowGuessMs / 1000;

type NicknameRefusal = Extract<JoinRefusal, `nickname-${string}`>;

/** Why one request was turned down, and what to do instead. `message-too-fast` is `too-fast` said of chat. */
export const REFUSALS = defineTexts<Record<Refusal | NicknameRefusal | 'message-too-fast', string>>({
  en: {
    'nickname-empty': 'Type a nickname first.',
    'nickname-too-long': `A nickname can have ${LIMITS.nicknameLength} characters at most. Shorten it.`,
    malformed: 'The server could not read that. Reload the page and try again.',
    'too-fast': 'That was too fast. Wait a moment and try again.',
    'message-too-fast': `You can send ${LIMITS.messagesPerWindow} messages in ${WINDOW_SECONDS} seconds. Wait a moment.`,
    'too-late': 'That arrived after the round had ended, so it did not count.',
    'server-full': 'The server has no room for that right now. Try again in a moment.',
    'not-host': 'Only the host can do that.',
    'not-your-turn': 'It is not your turn.',
    'wrong-phase': 'That cannot be done at this point of the game. Try between games.',
    'too-few-players': `A game needs ${LIMITS.fewestPlayers} players. Invite someone first.`,
    'no-drawer': 'Everyone chose to guess only. Someone has to draw.',
    'no-own-words': 'There are no words of your own yet. Add some, or use the built-in words.',
    'too-many-words': `A list can have ${OWN_WORDS} words at most. Shorten it.`,
    'word-too-long': `A word can have ${LIMITS.ownWordLength} characters at most. Shorten it.`,
    'room-name-too-long': `A room name can have ${LIMITS.roomNameLength} characters at most. Shorten it.`,
    'message-empty': 'Type something first.',
    'message-too-long': `A message can have ${LIMITS.messageLength} characters at most. Shorten it.`,
    'guess-too-fast': `After ${LIMITS.freeWrongGuesses} wrong guesses, you get one every ${SLOW_SECONDS} seconds.`,
    'drawer-cannot-chat': 'The drawer cannot chat until the round ends.',
    profanity: 'That wording is not allowed here. Try other words.',
    'drawing-full': 'The drawing is full. Undo something or clear it to go on.',
    'unknown-player': 'That player has already left.',
    'cannot-kick': 'That player cannot be removed.',
    'vote-kick-off': 'The host has turned off voting players out.',
    'room-full': `All ${LIMITS.mostPlayers} places are taken. Wait until someone leaves.`,
    'server-closing': 'The server is shutting down. Make a new room to play on.',
  },
  ko: {
    'nickname-empty': '닉네임을 먼저 입력해 주세요.',
    'nickname-too-long': `닉네임은 ${LIMITS.nicknameLength}자까지 쓸 수 있어요. 조금 줄여 주세요.`,
    malformed: '서버가 요청을 읽지 못했어요. 새로고침한 뒤 다시 해 보세요.',
    'too-fast': '너무 빨라요. 잠시 뒤에 다시 해 보세요.',
    'message-too-fast': `${WINDOW_SECONDS}초에 ${LIMITS.messagesPerWindow}번까지 보낼 수 있어요. 잠깐 기다려 주세요.`,
    'too-late': '라운드가 끝난 뒤에 도착해서 반영되지 않았어요.',
    'server-full': '지금은 서버에 여유가 없어요. 잠시 뒤에 다시 해 보세요.',
    'not-host': '방장만 할 수 있어요.',
    'not-your-turn': '지금은 내 차례가 아니에요.',
    'wrong-phase': '지금은 할 수 없어요. 게임이 끝난 뒤에 해 보세요.',
    'too-few-players': `${LIMITS.fewestPlayers}명이 모여야 시작할 수 있어요. 친구를 초대해 보세요.`,
    'no-drawer': '모두 맞히기만 골랐어요. 그릴 사람이 한 명은 있어야 해요.',
    'no-own-words': '직접 넣은 단어가 아직 없어요. 단어를 넣거나 기본 단어를 골라 주세요.',
    'too-many-words': `단어는 ${OWN_WORDS}개까지 넣을 수 있어요. 목록을 줄여 주세요.`,
    'word-too-long': `단어는 ${LIMITS.ownWordLength}자까지 쓸 수 있어요. 조금 줄여 주세요.`,
    'room-name-too-long': `방 이름은 ${LIMITS.roomNameLength}자까지 쓸 수 있어요. 조금 줄여 주세요.`,
    'message-empty': '내용을 입력해 주세요.',
    'message-too-long': `메시지는 ${LIMITS.messageLength}자까지 보낼 수 있어요. 조금 줄여 주세요.`,
    'guess-too-fast': `${LIMITS.freeWrongGuesses}번 틀린 뒤에는 ${SLOW_SECONDS}초에 한 번씩 답할 수 있어요.`,
    'drawer-cannot-chat': '출제자는 라운드가 끝날 때까지 채팅할 수 없어요.',
    profanity: '쓸 수 없는 말이 들어 있어요. 다른 말로 바꿔 주세요.',
    'drawing-full': '그림이 가득 찼어요. 되돌리거나 모두 지우면 더 그릴 수 있어요.',
    'unknown-player': '이미 방을 나간 사람이에요.',
    'cannot-kick': '내보낼 수 없는 사람이에요.',
    'vote-kick-off': '방장이 강퇴 투표를 꺼 두었어요.',
    'room-full': `${LIMITS.mostPlayers}자리가 모두 찼어요. 자리가 날 때까지 기다려 주세요.`,
    'server-closing': '서버가 곧 종료돼요. 새 방을 만들어 이어서 놀아요.',
  },
});
