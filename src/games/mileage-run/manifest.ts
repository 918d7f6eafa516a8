import { lazy } from 'react';
import type { GameManifest } from '../../features/manifest';
import { defineTexts } from '../../platform/language';
import { Poster } from './components/Poster';
import { ROUTE_MAP_PATH as path } from './paths';

export const manifest: GameManifest = {
  order: 2,
  path,
  texts: defineTexts({
    en: { name: 'Mileage Run', tagline: 'Look up to jump and down to slide, from Incheon to New York.' },
    ko: { name: '마일리지 런', tagline: '위를 보면 점프, 아래를 보면 슬라이드! 인천에서 뉴욕까지 달려요.' },
  }),
  poses: ['up', 'center', 'down'],
  Poster,
  scores: { boardPrefix: 'mileage-run/', Section: lazy(() => import('./components/route/RunScores')) },
  routes: [
    { path, Page: lazy(() => import('./RouteMapPage')) },
    { path: `${path}/:mapId`, Page: lazy(() => import('./MileageRunPage')) },
  ],
  savedData: async () => [(await import('./passport/passport')).passportSlot],
};
