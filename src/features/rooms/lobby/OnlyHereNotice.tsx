import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { defineTexts, useTexts } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import { GUIDE_PATH } from '../paths';

const TEXTS = defineTexts({
  en: { onlyHere: 'This invitation works only on this computer.', guide: 'How to let other devices in' },
  ko: { onlyHere: '이 초대는 이 컴퓨터에서만 열려요.', guide: '다른 기기도 초대하는 방법' },
});

/** Says that nobody else can use the invitation. The guide opens in a new tab, so the room stays connected. */
export function OnlyHereNotice(): ReactElement {
  const texts = useTexts(TEXTS);
  return (
    <Notice data-testid="only-here" title={texts.onlyHere}>
      <Link to={GUIDE_PATH} target="_blank">
        {texts.guide}
      </Link>
    </Notice>
  );
}
