import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../../../platform/language';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Actions } from '../../../ui/Panel';
import { tidyName } from '../model';
import { MODEL_TEXTS } from '../texts';
import styles from './ModelRow.module.css';
import { ModelNameField } from './ModelNameField';

interface ModelDialogProps {
  name: string;
  onConfirm(name: string): void;
  onClose(): void;
}

export function RenameDialog({ name, onConfirm, onClose }: ModelDialogProps): ReactElement {
  const texts = useTexts(MODEL_TEXTS);
  const [typed, setTyped] = useState(name);
  return (
    <Dialog title={texts.rename} onClose={onClose}>
      <form
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          onConfirm(tidyName(typed));
        }}
      >
        <ModelNameField value={typed} onChange={setTyped} />
        <Actions>
          <Button type="submit" variant="primary" disabled={tidyName(typed) === ''}>
            {texts.save}
          </Button>
          <Button onClick={onClose}>{texts.cancel}</Button>
        </Actions>
      </form>
    </Dialog>
  );
}

export function DeleteDialog({ name, onConfirm, onClose }: ModelDialogProps): ReactElement {
  const texts = useTexts(MODEL_TEXTS);
  return (
    <Dialog title={texts.removeTitle(name)} onClose={onClose}>
      <p>{texts.removeHint}</p>
      <Actions>
        <Button onClick={onClose}>{texts.cancel}</Button>
        <Button variant="danger" icon={Trash2} onClick={() => onConfirm(name)}>
          {texts.remove}
        </Button>
      </Actions>
    </Dialog>
  );
}

/** Asks before a model that is not saved is thrown away. */
export function DiscardDialog({ name, onConfirm, onClose }: ModelDialogProps): ReactElement {
  const texts = useTexts(MODEL_TEXTS);
  return (
    <Dialog title={texts.discardTitle(name)} onClose={onClose}>
      <p>{texts.discardHint}</p>
      <Actions>
        <Button variant="primary" onClick={onClose}>
          {texts.keep}
        </Button>
        <Button variant="danger" icon={Trash2} onClick={() => onConfirm(name)}>
          {texts.discard}
        </Button>
      </Actions>
    </Dialog>
  );
}
