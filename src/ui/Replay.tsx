import { RotateCcw } from 'lucide-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button';

/** For stories: mounts its children afresh at a press, so that their animation plays again. */
export function Replay({ children }: { children: ReactNode }): ReactElement {
  const [take, setTake] = useState(0);
  return (
    <>
      <Fragment key={take}>{children}</Fragment>
      <IconButton
        icon={RotateCcw}
        label="Replay"
        style={{ position: 'fixed', right: '1rem', bottom: '1rem', zIndex: 1000 }}
        onClick={() => setTake(take + 1)}
      />
    </>
  );
}
