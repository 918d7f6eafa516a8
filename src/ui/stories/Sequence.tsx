import { RotateCcw } from 'lucide-react';
import { Fragment, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../Button';
import styles from './stories.module.css';

export interface Step<Args> {
  caption: string;
  /** What changes. The rest stays as the step before left it. */
  args: Partial<Args>;
  seconds?: number;
}

export interface SequenceProps<Args> {
  from: Args;
  steps: readonly Step<Args>[];
  children(args: Args): ReactNode;
}

const STEP_SECONDS = 1.4;

/** Takes a component through its animations once, with a caption for each and a button to replay them. */
export function Sequence<Args>({ from, steps, children }: SequenceProps<Args>): ReactElement {
  const [{ replays, index }, setPlace] = useState({ replays: 0, index: 0 });
  const step = steps[index];

  useEffect(() => {
    if (index + 1 >= steps.length) return undefined;
    const timer = setTimeout(
      () => setPlace({ replays, index: index + 1 }),
      (step?.seconds ?? STEP_SECONDS) * 1000,
    );
    return () => clearTimeout(timer);
  }, [replays, index, step, steps.length]);

  const args = steps
    .slice(0, index + 1)
    .reduce((before, { args: changes }) => ({ ...before, ...changes }), from);
  return (
    <>
      <Fragment key={replays}>{children(args)}</Fragment>
      {/* Outside the story's decorators, some of which let no press through. */}
      {createPortal(
        <div className={styles.sequence} lang="en">
          <p role="status">
            <small>
              {index + 1} of {steps.length}
            </small>
            {step?.caption}
          </p>
          <Button size="small" icon={RotateCcw} onClick={() => setPlace({ replays: replays + 1, index: 0 })}>
            Replay
          </Button>
        </div>,
        document.body,
      )}
    </>
  );
}
