import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { PLAY_TEXTS } from './texts';

export function StartButton({ onStart, label }: { onStart(): void; label?: string }): ReactElement {
  const texts = useTexts(PLAY_TEXTS);
  return (
    <Button
      data-testid="start"
      variant="primary"
      size="large"
      icon={Play}
      head
      data-head-default
      onClick={() => onStart()}
    >
      {label ?? texts.start}
    </Button>
  );
}
