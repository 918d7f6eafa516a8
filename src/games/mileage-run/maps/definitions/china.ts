import { chinaCourse } from '../courses/china';
import type { MapDefinition } from '../mapDefinition';

export const china: MapDefinition = {
  mapId: 'china',
  displayName: { en: 'China', ko: '중국' },
  routeName: { en: 'Tokyo to Beijing', ko: '도쿄에서 베이징까지' },
  routePlace: { x: 14, y: 56 },
  hue: 'sun',
  platformSkin: 'china/platform.svg',
  backgroundResourcePath: 'china/background.svg',
  finishGateStyle: 'china/gate.svg',
  obstacleArt: { low: ['china/crate.svg', 'china/steamers.svg'], overhead: ['china/lanterns.svg'] },
  targetDistance: 468,
  timeLimit: 59,
  clearMileageReward: 1500,
  courseProfile: chinaCourse,
  music: {
    beatsPerMinute: 136,
    melody: [
      77, 77, 79, 81, 84, 0, 81, 0, 79, 81, 79, 77, 74, 0, 0, 0, 72, 74, 77, 0, 79, 0, 81, 84, 79, 0, 0, 0,
      79, 81, 84, 0, 86, 0, 84, 81, 84, 0, 81, 79, 81, 0, 79, 77, 74, 0, 72, 0, 74, 77, 79, 81, 79, 0, 74, 72,
      77, 0, 0, 0, 77, 0, 0, 0,
    ],
    bass: [53, 50, 53, 48, 50, 53, 48, 53],
  },
};
