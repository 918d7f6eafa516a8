import { defineTexts } from '../../../platform/language';

export const PAGE_TEXTS = defineTexts({
  en: {
    title: 'Camera set-up',
    turnOff: 'Turn off',
    poses: { left: 'Left', center: 'Centre', right: 'Right', up: 'Up', down: 'Down' },
    tryIt: 'Move your head: a pose lights up when it counts.',
    device: 'Camera',
    unnamedDevice: (number: number) => `Camera ${number}`,
    steering: 'Steering',
    gesture: 'Move left and right by',
    gestures: { turn: 'Turning', tilt: 'Tilting', lean: 'Leaning' },
    gestureHints: {
      turn: 'Point your nose to the side.',
      tilt: 'Drop an ear towards your shoulder. Your eyes stay on the screen.',
      lean: 'Shift your whole head to the side. Easy on the neck.',
    },
    sensitivity: 'Sensitivity',
    sensitivityHint: 'The higher it is, the less you need to move.',
    ownModel: (name: string) => `Your model “${name}” is steering. These settings are for the built-in one.`,
    reset: 'Reset',
  },
  ko: {
    title: '카메라 설정',
    turnOff: '카메라 끄기',
    poses: { left: '왼쪽', center: '정면', right: '오른쪽', up: '위', down: '아래' },
    tryIt: '고개를 움직여 보세요. 인식된 자세에 불이 들어와요.',
    device: '카메라',
    unnamedDevice: (number: number) => `카메라 ${number}`,
    steering: '조작 방법',
    gesture: '좌우로 움직이는 동작',
    gestures: { turn: '돌리기', tilt: '갸웃하기', lean: '몸 기울이기' },
    gestureHints: {
      turn: '코가 옆을 향하게 고개를 돌려요.',
      tilt: '귀를 어깨 쪽으로 갸웃해요. 화면을 계속 볼 수 있어요.',
      lean: '머리 전체를 옆으로 옮겨요. 목이 편해요.',
    },
    sensitivity: '민감도',
    sensitivityHint: '높을수록 조금만 움직여도 돼요.',
    ownModel: (name: string) => `지금은 ‘${name}’ 모델로 조작 중이에요. 이 설정은 기본 인식기에만 적용돼요.`,
    reset: '초기화',
  },
});

export const CALIBRATION_TEXTS = defineTexts({
  en: {
    title: 'Fit it to you',
    intro: 'Follow five arrows for ten seconds, moving only as far as is comfortable.',
    fitted: 'Steering is fitted to your range.',
    start: 'Calibrate',
    cancel: 'Cancel',
    needsFace: 'The camera must see your face first.',
    needsBuiltIn: 'Only the built-in recogniser can be calibrated.',
    steps: { center: 'Look straight ahead', up: 'Look up', down: 'Look down' },
    sideways: {
      turn: { left: 'Turn left', right: 'Turn right' },
      tilt: { left: 'Tilt left', right: 'Tilt right' },
      lean: { left: 'Lean left', right: 'Lean right' },
    },
    saved: 'Calibrated. Try it in the preview.',
    optional:
      'If you cannot look up or down, just keep still at that arrow. To cancel by head, keep still at all of them.',
    savedWithoutUp: 'Calibrated without looking up. The pointer is at the top when you look straight ahead.',
    savedSideways: 'Left and right are calibrated. Up and down could not be measured, and stay as they were.',
    unseen: (step: string) => `Your face was lost at “${step}”. Move a little less, and calibrate again.`,
    'too-little': (step: string) =>
      `No movement was seen at “${step}”. Hold it until the next arrow, or choose another gesture.`,
    unchanged: 'Nothing was changed.',
  },
  ko: {
    title: '나에게 맞추기',
    intro: '10초 동안 화살표를 따라 편한 만큼만 움직여 주세요.',
    fitted: '내 움직임 범위에 맞춰져 있어요.',
    start: '보정 시작',
    cancel: '취소',
    needsFace: '먼저 카메라에 얼굴이 보여야 해요.',
    needsBuiltIn: '보정은 기본 인식기에서만 할 수 있어요.',
    steps: { center: '정면을 보세요', up: '위를 보세요', down: '아래를 보세요' },
    sideways: {
      turn: { left: '왼쪽으로 돌리세요', right: '오른쪽으로 돌리세요' },
      tilt: { left: '왼쪽으로 갸웃하세요', right: '오른쪽으로 갸웃하세요' },
      lean: { left: '왼쪽으로 기울이세요', right: '오른쪽으로 기울이세요' },
    },
    saved: '보정을 마쳤어요. 미리보기에서 움직여 보세요.',
    optional: '위나 아래를 보기 어려우면 그 화살표에서는 가만히 있어도 돼요. 끝까지 가만히 있으면 취소돼요.',
    savedWithoutUp: '위 보기 없이 보정을 마쳤어요. 정면을 보면 포인터가 화면 맨 위에 있어요.',
    savedSideways: '좌우 보정을 마쳤어요. 위아래는 잴 수 없어서 그대로 두었어요.',
    unseen: (step: string) => `'${step}' 단계에서 얼굴을 놓쳤어요. 조금 덜 움직이면서 다시 해 보세요.`,
    'too-little': (step: string) =>
      `'${step}' 단계에서 움직임이 보이지 않았어요. 다음 화살표까지 자세를 유지하거나 다른 동작을 골라 보세요.`,
    unchanged: '설정은 바뀌지 않았어요.',
  },
});
