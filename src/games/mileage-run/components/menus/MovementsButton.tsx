import { ScanFace } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { RunnerMoves } from '../../../../features/hands-free/setup/RunnerMoves';
import { useTexts } from '../../../../platform/language';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { RUN_TEXTS } from '../../texts';

/** Opens the choice of the head movements that jump and slide. `compact` shows its icon alone. */
export function MovementsButton({ compact }: { compact?: boolean }): ReactElement {
  const texts = useTexts(RUN_TEXTS);
  const [open, setOpen] = useState(false);
  const label = texts.changeMovements;
  return (
    <>
      <Button size="small" icon={ScanFace} aria-label={label} title={label} onClick={() => setOpen(true)}>
        {compact ? undefined : label}
      </Button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <RunnerMoves />
          <Button variant="primary" onClick={() => setOpen(false)}>
            {texts.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
