import { Pencil } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTexts } from '../../platform/language';
import styles from './Leaderboard.module.css';
import { ScoreNameField } from './ScoreNameField';
import { SCORE_TEXTS } from './texts';

/** A score's name on a leaderboard, which turns into a field when pressed. */
export function EditableName({ scoreId, name }: { scoreId: string; name: string }): ReactElement {
  const texts = useTexts(SCORE_TEXTS);
  const [step, setStep] = useState<'shown' | 'editing' | 'edited'>('shown');
  const cell = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (step !== 'shown') cell.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [step]);

  return (
    <div ref={cell} className={styles.editable}>
      {step === 'editing' ? (
        <ScoreNameField scoreId={scoreId} defaultValue={name} onDone={() => setStep('edited')} />
      ) : (
        <button type="button" onClick={() => setStep('editing')}>
          {name || texts.unnamed}
          <Pencil role="img" aria-label={texts.changeName} size="1em" strokeWidth={2.6} />
        </button>
      )}
    </div>
  );
}
