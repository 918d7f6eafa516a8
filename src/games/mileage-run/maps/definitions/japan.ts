import { japanCourse } from '../courses/japan';
import type { MapDefinition } from '../mapDefinition';

export const japan: MapDefinition = {
  mapId: 'japan',
  displayName: { en: 'Japan', ko: '일본' },
  routeName: { en: 'Incheon to Tokyo', ko: '인천에서 도쿄까지' },
  routePlace: { x: 50, y: 64 },
  hue: 'tomato',
  platformSkin: 'japan/platform.svg',
  backgroundResourcePath: 'japan/background.svg',
  finishGateStyle: 'japan/gate.svg',
  obstacleArt: { low: ['japan/lantern.svg'], overhead: ['japan/banner.svg', 'japan/sign.svg'] },
  targetDistance: 360,
  timeLimit: 65,
  clearMileageReward: 1000,
  courseProfile: japanCourse,
  music: {
    beatsPerMinute: 124,
    melody: [
      74, 0, 76, 79, 81, 0, 79, 76, 74, 0, 71, 0, 69, 0, 0, 0, 71, 74, 76, 0, 79, 76, 74, 0, 76, 0, 0, 0, 0,
      0, 79, 81, 83, 0, 81, 79, 81, 0, 76, 0, 79, 0, 76, 74, 71, 0, 0, 0, 69, 71, 74, 0, 76, 0, 71, 69, 74, 0,
      0, 0, 0, 0, 0, 0,
    ],
    bass: [50, 45, 43, 52, 43, 52, 45, 50],
  },
};
