import { americaCourse } from '../courses/america';
import type { MapDefinition } from '../mapDefinition';

export const america: MapDefinition = {
  mapId: 'america',
  displayName: { en: 'America', ko: '미국' },
  routeName: { en: 'Beijing to New York', ko: '베이징에서 뉴욕까지' },
  routePlace: { x: 86, y: 42 },
  hue: 'leaf',
  platformSkin: 'america/platform.svg',
  backgroundResourcePath: 'america/background.svg',
  finishGateStyle: 'america/gate.svg',
  obstacleArt: {
    low: ['america/cone.svg', 'america/barrier.svg'],
    overhead: ['america/signs.svg', 'america/banner.svg'],
  },
  targetDistance: 628,
  timeLimit: 65,
  clearMileageReward: 2500,
  courseProfile: americaCourse,
  music: {
    beatsPerMinute: 152,
    melody: [
      67, 0, 70, 71, 74, 0, 76, 74, 0, 79, 0, 76, 74, 0, 0, 0, 72, 0, 75, 76, 79, 0, 81, 79, 0, 74, 0, 71, 67,
      0, 0, 0, 74, 74, 0, 78, 81, 0, 78, 74, 72, 72, 0, 76, 79, 0, 76, 72, 71, 74, 79, 0, 77, 74, 70, 71, 67,
      0, 0, 74, 0, 74, 0, 0,
    ],
    bass: [43, 43, 48, 43, 50, 48, 43, 50],
  },
};
