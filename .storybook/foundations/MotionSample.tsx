import { Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../src/ui/Button';
import styles from './foundations.module.css';

/** A box that crosses its track at each press. */
export function MotionSample({ duration, easing }: { duration: string; easing: string }): ReactElement {
  const [across, setAcross] = useState(false);
  return (
    <div className={styles.track}>
      <Button size="small" icon={Play} onClick={() => setAcross(!across)}>
        Play
      </Button>
      <div
        className={styles.box}
        style={{ translate: across ? '200%' : '0%', transition: `translate ${duration} ${easing}` }}
      />
    </div>
  );
}
