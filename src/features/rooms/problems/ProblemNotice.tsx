import type { ReactElement } from 'react';
import { Notice, type NoticeProps } from '../../../ui/Notice';
import type { Problem } from '../room';
import { useExplanation } from '../texts/problems';

/** Why a room cannot be entered, and the next step, within a page. */
export function ProblemNotice({ problem, ...props }: { problem: Problem } & NoticeProps): ReactElement {
  const [title, nextStep] = useExplanation(problem);
  return (
    <Notice tone="error" title={title} {...props}>
      {nextStep}
    </Notice>
  );
}
