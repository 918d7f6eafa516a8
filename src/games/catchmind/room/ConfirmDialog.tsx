import type { ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Actions } from '../../../ui/Panel';
import { GAME } from '../texts/game';

export interface ConfirmDialogProps {
  question: string;
  consequence: string;
  confirm: string;
  onConfirm(): void;
  /** Called after either answer. */
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  question,
  consequence,
  confirm,
  onConfirm,
  onClose,
}: ConfirmDialogProps): ReactElement {
  const { cancel } = useTexts(GAME);
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{consequence}</p>
      <Actions>
        <Button head onClick={onClose}>
          {cancel}
        </Button>
        <Button
          data-testid="confirm"
          variant="danger"
          head
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {confirm}
        </Button>
      </Actions>
    </Dialog>
  );
}
