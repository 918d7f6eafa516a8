import type { ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Actions } from '../../ui/Panel';
import { ROOM } from './texts/room';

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
  const { cancel } = useTexts(ROOM);
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{consequence}</p>
      <Actions>
        <Button onClick={onClose}>{cancel}</Button>
        <Button
          data-testid="confirm"
          variant="danger"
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
