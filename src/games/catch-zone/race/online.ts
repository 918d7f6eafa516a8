import type { OnlineGame } from '../../../features/manifest';
import { defineTexts } from '../../../platform/language';

export const ONLINE: OnlineGame = {
  name: 'race',
  path: '/games/catch-zone/race',
  texts: defineTexts({ en: { name: 'Race' }, ko: { name: '레이스' } }),
};
