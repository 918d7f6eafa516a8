import type { OnlineGame } from '../../features/manifest';
import { defineTexts } from '../../platform/language';

export const ONLINE = {
  name: 'catchmind',
  path: '/games/catchmind',
  texts: defineTexts({
    en: { name: 'Catchmind', tagline: 'One draws, everyone guesses. For two friends or a whole class.' },
    ko: { name: '캐치마인드', tagline: '한 명이 그리면 다 같이 맞혀요. 둘이서도, 반 전체도!' },
  }),
} satisfies OnlineGame;
