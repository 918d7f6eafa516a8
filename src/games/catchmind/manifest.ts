import { lazy } from 'react';
import type { GameManifest } from '../../features/manifest';
import { defineTexts } from '../../platform/language';
import { Poster } from './Poster';

const EntryPage = lazy(async () => ({
  default: (await import('./entry/CatchmindEntryPage')).CatchmindEntryPage,
}));
const RoomPage = lazy(async () => ({ default: (await import('./room/RoomPage')).RoomPage }));

export const manifest: GameManifest = {
  order: 3,
  path: '/games/catchmind',
  texts: defineTexts({
    en: { name: 'Catchmind', tagline: 'One draws, everyone guesses. For two friends or a whole class.' },
    ko: { name: '캐치마인드', tagline: '한 명이 그리면 다 같이 맞혀요. 둘이서도, 반 전체도!' },
  }),
  poses: [],
  Poster,
  routes: [
    { path: '/games/catchmind', Page: EntryPage },
    { path: '/games/catchmind/:roomId', Page: RoomPage },
    { path: '/games/catchmind/:roomId/play', Page: RoomPage },
  ],
  savedData: async () => (await import('./saved')).SAVED_DATA,
};
