import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useLanguage } from '../../../platform/language';
import { Notice } from '../../../ui/Notice';
import type { Problem } from '../import/problem';
import { describeProblem } from '../problemTexts';

export interface ProblemNoticeProps {
  problem: Problem;
  action?: ReactNode;
}

export function ProblemNotice({ problem, action }: ProblemNoticeProps): ReactElement {
  const [cause, nextStep] = describeProblem(problem, useLanguage());
  const notice = useRef<HTMLDivElement>(null);
  // Files can be dropped anywhere on the page, far from where the answer appears.
  useEffect(() => void notice.current?.scrollIntoView?.({ block: 'nearest' }), [problem.cause]);
  return (
    <Notice ref={notice} tone="error" title={cause} action={action} data-cause={problem.cause}>
      {nextStep}
    </Notice>
  );
}
