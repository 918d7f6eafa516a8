import { tutorialCourse } from '../courses/tutorial';
import type { MapDefinition } from '../mapDefinition';

export const tutorialIncheon: MapDefinition = {
  mapId: 'tutorial-incheon',
  displayName: { en: 'Incheon', ko: '인천' },
  routeName: { en: 'Check-in to the departure gate', ko: '체크인에서 출국 게이트까지' },
  routePlace: { x: 34, y: 34 },
  hue: 'sky',
  skippable: true,
  platformSkin: 'incheon/platform.svg',
  backgroundResourcePath: 'incheon/background.svg',
  finishGateStyle: 'incheon/gate.svg',
  obstacleArt: { low: ['incheon/suitcase.svg', 'incheon/bags.svg'], overhead: ['incheon/sign.svg'] },
  targetDistance: 338,
  timeLimit: 90,
  clearMileageReward: 500,
  courseProfile: tutorialCourse,
  music: {
    beatsPerMinute: 112,
    melody: [
      72, 0, 76, 0, 79, 0, 76, 0, 77, 0, 81, 0, 79, 0, 0, 0, 76, 0, 79, 76, 72, 0, 76, 0, 74, 0, 71, 74, 67,
      0, 0, 0, 72, 0, 76, 0, 79, 0, 84, 0, 81, 0, 77, 81, 79, 0, 0, 0, 77, 76, 74, 0, 79, 0, 71, 0, 72, 0, 0,
      0, 0, 0, 0, 0,
    ],
    bass: [48, 53, 48, 55, 48, 53, 55, 48],
  },
};
