import { defineTexts } from '../../../../platform/language';

export const MAP_TEXTS = defineTexts({
  en: {
    title: 'Journey',
    back: 'Back to Catch Zone',
    earlier: 'Earlier world',
    later: 'Later world',
    play: (stage: string) => `Play ${stage}`,
    allDone: 'You have earned every star!',
    stars: (count: number, total: number) => `${count} of ${total} stars`,
    best: (points: string) => `best ${points}`,
    locked: 'locked',
    boss: (name: string) => `boss: ${name}`,
    isLocked: (stage: string, next: string) =>
      `Stage ${stage} is still locked. One star opens the next stage, and you have reached ${next}.`,
    isUnknown: 'The Journey has no such stage. Pick one on the map.',
  },
  ko: {
    title: '모험',
    back: '캐치 존으로 돌아가기',
    earlier: '이전 세계',
    later: '다음 세계',
    play: (stage) => `${stage} 시작`,
    allDone: '별을 모두 모았어요!',
    stars: (count, total) => `별 ${total}개 중 ${count}개`,
    best: (points) => `최고 ${points}점`,
    locked: '잠김',
    boss: (name) => `보스: ${name}`,
    isLocked: (stage, next) =>
      `${stage} 스테이지는 아직 잠겨 있어요. 별을 하나 얻으면 다음 스테이지가 열려요. 지금은 ${next} 차례예요.`,
    isUnknown: '그런 스테이지는 없어요. 지도에서 골라 주세요.',
  },
});
