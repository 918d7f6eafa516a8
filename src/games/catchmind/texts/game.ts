import { defineTexts } from '../../../platform/language';
import type { RoundEnd } from '../rules/view';
import type { Category } from '../words/word';

/** Words that several screens share. */
export const GAME = defineTexts({
  en: {
    name: 'Catchmind',
    roomOf: (host: string) => `${host}’s room`,
    players: (count: number) => (count === 1 ? '1 player' : `${count} players`),
    points: (count: number): string => (count === 1 ? 'pt' : 'pts'),
    leave: 'Leave',
    mute: 'Mute sounds',
    close: 'Close',
    cancel: 'Cancel',
    newRoom: 'Make a new room',
    you: 'you',
    host: 'Host',
  },
  ko: {
    name: '캐치마인드',
    roomOf: (host) => `${host} 님의 방`,
    players: (count) => `${count}명`,
    points: () => '점',
    leave: '나가기',
    mute: '소리 끄기',
    close: '닫기',
    cancel: '취소',
    newRoom: '새 방 만들기',
    you: '나',
    host: '방장',
  },
});

export const LANGUAGE_NAMES = { ko: '한국어', en: 'English' } as const;

export const ROUND_ENDS = defineTexts<Record<RoundEnd, string>>({
  en: {
    time: 'Time is up!',
    'all-guessed': 'Everyone got it!',
    'first-correct': 'We have a winner!',
    'drawer-left': 'The drawer left.',
  },
  ko: {
    time: '시간 종료!',
    'all-guessed': '모두 맞혔어요!',
    'first-correct': '정답자가 나왔어요!',
    'drawer-left': '출제자가 나갔어요.',
  },
});

export const CATEGORY_NAMES = defineTexts<Record<Category, string>>({
  en: {
    animal: 'Animal',
    food: 'Food',
    nature: 'Nature',
    household: 'At home',
    clothing: 'Clothing',
    transport: 'Transport',
    place: 'Place',
    people: 'People',
    body: 'Body',
    sport: 'Sport',
    music: 'Music',
    stationery: 'School things',
    play: 'Toys and play',
    tool: 'Tool',
    fantasy: 'Fantasy',
    action: 'Action',
  },
  ko: {
    animal: '동물',
    food: '음식',
    nature: '자연',
    household: '생활용품',
    clothing: '옷과 소품',
    transport: '탈것',
    place: '장소',
    people: '사람',
    body: '몸',
    sport: '운동',
    music: '음악',
    stationery: '학용품',
    play: '놀이',
    tool: '도구',
    fantasy: '상상 속 세계',
    action: '동작',
  },
});
