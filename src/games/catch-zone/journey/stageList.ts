import { WORLD_IDS, type WorldId } from '../worlds/worldIds';

/* What the map shows of the Journey. The stages themselves are in `stages/`, and load a world at a time. */

export interface StageEntry {
  /** `1-1` to `5-6`: the world's number, then the stage's. Saved progress and links hold it. */
  id: string;
  world: WorldId;
  name: { en: string; ko: string };
  /** It is the fight with its world's boss. */
  boss: boolean;
}

const NAMES: Record<WorldId, readonly (readonly [en: string, ko: string, boss?: 'boss'])[]> = {
  orchard: [
    ['First Harvest', '첫 수확'],
    ['Zigzag Path', '지그재그 오솔길'],
    ['Garden Gates', '과수원 울타리'],
    ['Pick of the Crop', '골라 받는 재미'],
    ['Harvest Festival', '풍년 잔치'],
    ['The King’s Treetop', '대왕의 나무 꼭대기', 'boss'],
  ],
  coast: [
    ['Sea Breeze', '산들산들 바닷바람'],
    ['Ebb and Flow', '밀물과 썰물'],
    ['Drifting Mines', '떠다니는 폭탄'],
    ['Crosswinds', '엇갈리는 바람'],
    ['Storm Warning', '폭풍 주의보'],
    ['Pirate Cove', '해적의 바닷가', 'boss'],
  ],
  market: [
    ['First Customer', '첫 손님'],
    ['Picky Eaters', '까다로운 입맛'],
    ['Firecracker Alley', '폭죽 골목'],
    ['Lanterns in the Wind', '바람에 흔들리는 등불'],
    ['Rush Hour', '줄 서는 맛집'],
    ['The Goblin’s Kitchen', '도깨비의 부엌', 'boss'],
  ],
  peak: [
    ['First Frost', '첫서리'],
    ['Ice Ping-Pong', '얼음 탁구'],
    ['Slalom', '요리조리 스키장'],
    ['Shaved Ice Stand', '산꼭대기 빙수 가게'],
    ['Blizzard', '눈보라'],
    ['Avalanche!', '눈사태다!', 'boss'],
  ],
  orbit: [
    ['Lift-Off', '발사!'],
    ['Shooting Stars', '별똥별'],
    ['Asteroid Belt', '소행성 지대'],
    ['Space Diner', '우주 식당'],
    ['The Grand Tour', '은하수 한 바퀴'],
    ['The Mothership', '마지막 우주선', 'boss'],
  ],
};

/** In the order of play: one star opens the next. */
export const STAGE_LIST: readonly StageEntry[] = WORLD_IDS.flatMap((world, worldIndex) =>
  NAMES[world].map(([en, ko, boss], index) => ({
    id: `${worldIndex + 1}-${index + 1}`,
    world,
    name: { en, ko },
    boss: boss !== undefined,
  })),
);
