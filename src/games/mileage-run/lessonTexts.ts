import { defineTexts } from '../../platform/language';
import type { LessonId } from './rules/course';

type Lessons = Record<LessonId, { title: string; text: string }>;

export const LESSON_TEXTS = defineTexts({
  en: {
    count: (number: number, total: number) => `Lesson ${number} of ${total}`,
    again: 'Nearly! Once more.',
    lessons: {
      jump: { title: 'Jump', text: 'Luggage ahead. Hop over it!' },
      doubleJump: { title: 'Double jump', text: 'This gap is wide. Jump, then jump again in the air.' },
      slide: { title: 'Slide', text: 'Stay down until you are past the sign.' },
      hit: { title: 'Ouch!', text: 'Nobody gets past this one. A hit costs one of your three hearts.' },
      sushi: { title: 'Sushi', text: 'Jump for it to get a heart back.' },
      ramen: { title: 'Ramen', text: 'A bowl puts five more seconds on the clock.' },
      shield: { title: 'Shield', text: 'It takes the next hit for you. Run straight on and see!' },
      card: { title: 'Mileage card', text: 'Coins count double for eight seconds.' },
      sneakers: { title: 'Sneakers', text: 'Dash through obstacles and over gaps for five seconds.' },
      rehearsal: { title: 'Last call!', text: 'No more waiting. Run to the departure gate on your own.' },
    } satisfies Lessons,
    prompts: {
      keys: { jump: 'Press Space or ↑', doubleJump: 'Press it again!', slide: 'Hold ↓' },
      touch: { jump: 'Tap the right side', doubleJump: 'Tap again!', slide: 'Hold the left side' },
      up: { jump: 'Look up', doubleJump: 'Look up, and stay up!', slide: 'Look up and stay there' },
      down: { jump: 'Look down', doubleJump: 'Look down, and stay down!', slide: 'Look down and stay there' },
      left: {
        jump: 'Turn left',
        doubleJump: 'Turn left, and stay there!',
        slide: 'Turn left and stay there',
      },
      right: {
        jump: 'Turn right',
        doubleJump: 'Turn right, and stay there!',
        slide: 'Turn right and stay there',
      },
      mouth: {
        jump: 'Open your mouth wide',
        doubleJump: 'Keep your mouth open!',
        slide: 'Open your mouth and hold it',
      },
    },
  },
  ko: {
    count: (number, total) => `연습 ${number} / ${total}`,
    again: '아깝다! 한 번 더 해 봐요.',
    lessons: {
      jump: { title: '점프', text: '앞에 짐이 있어요. 폴짝 뛰어넘어요!' },
      doubleJump: { title: '2단 점프', text: '틈이 넓어요. 점프하고 공중에서 한 번 더!' },
      slide: { title: '슬라이드', text: '표지판을 다 지날 때까지 몸을 낮춰요.' },
      hit: { title: '아야!', text: '이건 아무도 못 피해요. 부딪히면 하트가 하나 줄어요.' },
      sushi: { title: '초밥', text: '점프해서 먹으면 하트가 하나 돌아와요.' },
      ramen: { title: '라멘', text: '한 그릇 먹으면 시간이 5초 늘어나요.' },
      shield: { title: '방어막', text: '한 번은 대신 맞아 줘요. 그대로 달려 보세요!' },
      card: { title: '마일리지 카드', text: '8초 동안 코인이 두 배예요.' },
      sneakers: { title: '운동화', text: '5초 동안 장애물도 틈도 그대로 통과해요.' },
      rehearsal: { title: '실전 연습', text: '이제 기다려 주지 않아요. 출국 게이트까지 달려요!' },
    },
    prompts: {
      keys: { jump: '스페이스나 ↑를 눌러요', doubleJump: '한 번 더 눌러요!', slide: '↓를 꾹 눌러요' },
      touch: { jump: '화면 오른쪽을 톡!', doubleJump: '한 번 더 톡!', slide: '화면 왼쪽을 꾹!' },
      up: { jump: '위를 보세요', doubleJump: '계속 위를 보세요!', slide: '위를 본 채로 있으세요' },
      down: { jump: '아래를 보세요', doubleJump: '계속 아래를 보세요!', slide: '아래를 본 채로 있으세요' },
      left: { jump: '왼쪽을 보세요', doubleJump: '계속 왼쪽을 보세요!', slide: '왼쪽을 본 채로 있으세요' },
      right: {
        jump: '오른쪽을 보세요',
        doubleJump: '계속 오른쪽을 보세요!',
        slide: '오른쪽을 본 채로 있으세요',
      },
      mouth: { jump: '입을 크게 벌려요', doubleJump: '계속 입을 벌려요!', slide: '입을 벌린 채로 있으세요' },
    },
  },
});
