import { defineTexts } from '../../platform/language';

export const texts = defineTexts({
  en: {
    install: 'Install',
    offline: {
      title: 'You are offline',
      body: 'Games you have played here still work. Catchmind and Race need a connection.',
    },
    update: { title: 'A new version is ready', body: 'Your scores and settings stay as they are.' },
    reload: 'Update',
    close: 'Close',
  },
  ko: {
    install: '앱 설치',
    offline: {
      title: '지금은 오프라인이에요',
      body: '해 본 게임은 그대로 할 수 있어요. 캐치마인드와 레이스는 연결이 필요해요.',
    },
    update: { title: '새 버전이 나왔어요', body: '점수와 설정은 그대로 남아요.' },
    reload: '업데이트',
    close: '닫기',
  },
});
