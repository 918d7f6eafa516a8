import { endlessCourseOf } from './courses/aroundTheWorld';
import { japan } from './definitions/japan';
import { mapDatabase } from './mapDatabase';
import type { MapDefinition } from './mapDefinition';

const countries = mapDatabase.filter(({ courseProfile }) => courseProfile.loopSteps.length > 0);

/** The endless run that follows the last map. In play, each leg looks and sounds like its own country. */
export const aroundTheWorld: MapDefinition = {
  ...japan,
  mapId: 'endless',
  displayName: { en: 'Around the world', ko: '세계 일주' },
  routeName: { en: 'Country after country, faster and faster', ko: '나라에서 나라로, 점점 더 빠르게' },
  routePlace: { x: 71, y: 76 },
  hue: 'grape',
  finishGateStyle: 'globe.svg',
  countries,
  targetDistance: Infinity,
  timeLimit: Infinity,
  clearMileageReward: 300,
  courseProfile: endlessCourseOf(countries.map(({ courseProfile }) => courseProfile)),
};
