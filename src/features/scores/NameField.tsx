import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { LONGEST_NAME, nameScore } from './scores';
import { SCORE_TEXTS } from './texts';

/** Names a saved score as it is typed, so that there is nothing to confirm or forget. */
export function NameField({ scoreId, label }: { scoreId: string; label?: string }): ReactElement {
  const texts = useTexts(SCORE_TEXTS);
  return (
    <input
      type="text"
      aria-label={label ?? texts.yourName}
      placeholder={label ?? texts.yourName}
      maxLength={LONGEST_NAME}
      autoComplete="off"
      enterKeyHint="done"
      style={{ width: '100%', textAlign: 'center' }}
      onChange={(event) => nameScore(scoreId, event.target.value)}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !event.nativeEvent.isComposing) event.currentTarget.blur();
      }}
    />
  );
}
