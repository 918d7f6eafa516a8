import { defineTexts } from '../../platform/language';

export const HANDS_FREE_TEXTS = defineTexts({
  en: {
    hint: {
      up: 'No hands? Turn to choose, look up and hold to press.',
      right: 'No hands? Left chooses; hold right to press.',
    },
    press: { up: 'Look up and hold', right: 'Hold right' },
  },
  ko: {
    hint: {
      up: '손 없이도 OK! 고개를 돌려 고르고, 위를 보고 있으면 눌려요.',
      right: '손 없이도 OK! 왼쪽으로 고르고, 오른쪽을 유지하면 눌려요.',
    },
    press: { up: '위를 보고 기다려요', right: '오른쪽을 유지해요' },
  },
});
