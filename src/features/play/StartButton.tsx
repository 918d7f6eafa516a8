import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { PLAY_TEXTS } from './texts';

export interface StartButtonProps {
  onStart(): void;
  label?: string;
  disabled?: boolean;
}

export function StartButton({ onStart, label, disabled }: StartButtonProps): ReactElement {
  const texts = useTexts(PLAY_TEXTS);
  return (
    <Button
      data-testid="start"
      variant="primary"
      size="large"
      icon={Play}
      disabled={disabled}
      onClick={() => onStart()}
    >
      {label ?? texts.start}
    </Button>
  );
}
